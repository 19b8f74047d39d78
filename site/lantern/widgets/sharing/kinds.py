"""Which kind of record a key holds. A game's code is imported only when one of its keys is met."""

import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from lantern.widgets.core.characters import CHOSEN, Cast
from lantern.widgets.core.games import GAMES, Site
from lantern.widgets.core.journal import LOG
from lantern.widgets.core.options import OPTIONS
from lantern.widgets.core.prompts import PREFERENCES
from lantern.widgets.core.store import Kind

_COMMON: dict[str, Kind[Any]] = {kind.name: kind for kind in (CHOSEN, LOG, OPTIONS, PREFERENCES)}
_KEY = re.compile(r"((?:bin/|practice/)?([a-z]+)[a-z-]*)/([\w-]{1,64})", re.ASCII)


class Game:
    """What a game's `records.py` declares."""

    def __init__(self, name: str) -> None:
        records = import_module(f"lantern.widgets.{name}.records")
        self.name = name
        self.cast: Cast[Any] = records.CAST
        self.stand_ins: Kind[Any] = records.STAND_INS
        self.stand_in = records.stand_in
        self.boards: dict[Kind[Any], str] = records.BOARDS
        self.table_edits: Kind[Any] | None = getattr(records, "TABLE_EDITS", None)
        declared = vars(records).values()
        # The players' characters come first, and then any others that have a sheet, such as NPCs.
        self.casts = [self.cast]
        self.casts += [
            each for each in declared if isinstance(each, Cast) and each is not self.cast
        ]
        kinds = [each for each in declared if isinstance(each, Kind)]
        kinds += [kind for cast in self.casts for kind in (cast.bin, cast.practice)]
        self.kinds = {kind.name: kind for kind in kinds}

    @property
    def characters(self) -> list[Kind[Any]]:
        return [cast.kind for cast in self.casts]


@cache
def game_named(name: str) -> Game | None:
    return Game(name) if name in GAMES else None


@dataclass(frozen=True)
class Place:
    """Where a record belongs."""

    kind: Kind[Any]
    id: str
    game: Game | None

    @property
    def key(self) -> str:
        return self.kind.key(self.id)

    @property
    def is_character(self) -> bool:
        return self.game is not None and self.kind.shape is self.game.cast.kind.shape

    @property
    def title(self) -> str:
        if self.kind in (OPTIONS, CHOSEN):
            game = self.id.partition("-")[0]
            what = "table options" if self.kind is OPTIONS else "who is being played"
            return f"{GAMES.get(game, game)}: {what}"
        shelf = {"bin": "deleted ", "practice": "sample "}.get(self.key.partition("/")[0], "")
        title = shelf + self.kind.title
        return title[0].upper() + title[1:]


def place_of(key: str, site: Site) -> Place | None:
    """None for a record that this site has no use for."""
    match = _KEY.fullmatch(key)
    if match is None:
        return None
    name, owner, id = match.groups()
    game = game_named(owner) if owner in site.games else None
    kind = (game.kinds if game else _COMMON).get(name)
    return Place(kind, id, game) if kind else None
