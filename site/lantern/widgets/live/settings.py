"""The table's options and date, which are the game master's to set and a guest's to follow."""

from collections.abc import Mapping
from typing import Any

from lantern.widgets.core.store import CURRENT, RecordType, Store
from lantern.widgets.live.records import SETTINGS, Settings
from lantern.widgets.live.table import OpenTable
from lantern.widgets.session.records import DATE
from lantern.widgets.table.game import Game
from lantern.widgets.table.options import OPTIONS
from pyrules import RulesError


def held(store: Store, game: Game[Any]) -> dict[str, str]:
    """The text of each of these records that a campaign has, and can read."""
    types = _types(game)
    store.fetch(types)
    found = {key: store.readable(kind, key.partition("/")[2]) for key, kind in types.items()}
    return {key: types[key].encode(value) for key, value in found.items() if value is not None}


def check(live: OpenTable, settings: Mapping[str, str]) -> None:
    types = _types(live.game)
    for key, text in settings.items():
        if key not in types:
            raise RulesError("It sets something that is not the table's.")
        types[key].decode(text)


def follow(live: OpenTable, settings: Mapping[str, str]) -> None:
    if live.store.get(SETTINGS, CURRENT) is None:
        live.store.put(SETTINGS, CURRENT, Settings(held(live.store, live.game)))
    for key in _types(live.game):
        live.store.write(key, settings.get(key))


def _types(game: Game[Any]) -> dict[str, RecordType[Any]]:
    types: dict[str, RecordType[Any]] = {OPTIONS.key(game.id): OPTIONS, DATE.key(CURRENT): DATE}
    if edits := game.records.load().table_edits:
        types[edits.key(CURRENT)] = edits
    return types
