"""How things stand with each device at the table, in words."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lantern.widgets.live.landing import read_order
from lantern.widgets.live.letter import MOST_BYTES, PROTOCOL, as_json, size
from lantern.widgets.live.records import FAULT, HEARD
from lantern.widgets.live.table import OpenTable
from pyrules.wording import counted

UPDATE = (
    "Somebody at the table has a newer version of the handbook. Reload the page to update yours. "
    "Until then, what passes between you waits."
)


class Member(NamedTuple):
    """`heard` is when their last letter was sent, in seconds since 1970."""

    key: str
    name: str
    playing: str
    heard: int | None
    notes: list[str]


def members(live: OpenTable) -> list[Member]:
    """The game master, and then everybody who is seated."""
    playing = {live.host: "", **{key: seat.playing for key, seat in live.table.seats.items()}}
    sent = {key: heard.sent for key, heard in live.store.all(HEARD).items()}
    return [
        Member(key, live.name_of(key), name, sent.get(key), _notes(live, key))
        for key, name in playing.items()
    ]


def trouble(live: OpenTable, letter: Mapping[str, Any]) -> str:
    """What stops this device from playing its part, if anything does."""
    if any(_is_newer(live, key) for key in {live.host, *live.table.seats} - {live.table.me}):
        return UPDATE
    if size(as_json(letter)) > MOST_BYTES:
        what = "The board and the table's edits are" if live.is_host else "Your sheet is"
        return f"{what} too big to send: a letter holds {MOST_BYTES // 1000} kB."
    return ""


def _is_newer(live: OpenTable, key: str) -> bool:
    heard = live.store.get(HEARD, key)
    if heard and heard.protocol != PROTOCOL:
        return heard.protocol > PROTOCOL
    due = live.orders_from(key) if key in live.partners else []
    return any(read_order(live, each) is None for each in due[:1])


def _notes(live: OpenTable, key: str) -> list[str]:
    notes = []
    heard, fault = live.store.get(HEARD, key), live.store.get(FAULT, key)
    if heard and heard.protocol < PROTOCOL:
        notes.append("Has an older version of the handbook, and must reload the page.")
    if fault:
        notes.append(f"Their last letter was not taken. {fault.text}")
    if key in live.partners and (pending := live.outbox(key).pending):
        notes.append(f"{counted(len(pending), 'change')} on the way to them.")
    return notes
