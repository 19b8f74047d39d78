"""Who sits at the table, whom each of them plays, and the stand-ins that follow their sheets."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from lantern.widgets.core.store import CURRENT
from lantern.widgets.live.letter import LONGEST_NAME, MOST_SEATS, Seat, ToHost
from lantern.widgets.live.records import (
    FAULT,
    FROM_GUEST,
    HEARD,
    INBOX,
    LOGGED,
    OUTBOX,
    OWN_SHIFTS,
)
from lantern.widgets.live.table import OpenTable
from lantern.widgets.sharing import possible
from lantern.widgets.sharing.refs import RecordRef
from lantern.widgets.table.characters import SAMPLE_ID
from pyrules import RulesError

_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_LONGEST_NAME = 200
_MOST_GONE = 100


class Request(NamedTuple):
    """Somebody who waits for a seat, or to take over a character that is already on this device."""

    key: str
    name: str
    character: str
    playing: str
    is_seated: bool


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None and text != SAMPLE_ID


def claimed(live: OpenTable, letter: ToHost) -> Any:
    """The stand-in in a guest's letter, checked as an import is. None if they have no character."""
    if not letter.character:
        return None
    if not is_id(letter.character):
        raise RulesError("Its character has no proper id.")
    ref = RecordRef(live.seats.stand_ins, letter.character, live.game)
    who = ref.type.decode(letter.stand_in)
    possible.check_numbers(ref, who)
    possible.check_sums(ref, who)
    if len(who.name) > _LONGEST_NAME:
        raise RulesError("Its character's name is too long.")
    return live.seats.stand_in(who, live.context.now)


def check_claim(live: OpenTable, key: str, character: str) -> None:
    if (holder := live.seat_of(character)) not in ("", key):
        raise RulesError(f"That character is played by {live.name_of(holder)}.")
    if character and any(live.store.text(each.record.key(character)) for each in live.seats.others):
        raise RulesError(f"That character is one of the {live.referee}'s own.")


def is_here(live: OpenTable, character: str) -> bool:
    homes = (live.seats.stand_ins, live.seats.players.record)
    return bool(character) and any(live.store.text(home.key(character)) for home in homes)


def requests(live: OpenTable) -> list[Request]:
    found = []
    for key, heard in live.store.all(FROM_GUEST).items():
        letter, seat = heard.private, live.table.seats.get(key)
        if seat is None or _needs_leave(live, seat, letter.character):
            who = claimed(live, letter)
            playing = who.name if who else ""
            found.append(Request(key, letter.knock.name, letter.character, playing, bool(seat)))
    return found


def admit(live: OpenTable, key: str) -> None:
    letter = live.store.need(FROM_GUEST, key).private
    if key not in live.table.seats and len(live.table.seats) >= MOST_SEATS:
        raise RulesError(f"A table has {MOST_SEATS} seats, and they are all taken.")
    if (holder := live.seat_of(letter.character)) not in ("", key):
        raise RulesError(
            f"That character is played by {live.name_of(holder)}. "
            "If this is their new phone, remove the old one first, on the live table's page."
        )
    check_claim(live, key, letter.character)
    _seat(live, key, letter)


def dismiss(live: OpenTable, key: str) -> None:
    """Their stand-in stays, to be played as heard."""
    seats = {other: seat for other, seat in live.table.seats.items() if other != key}
    live.change(seats=seats, gone=(*live.table.gone, key)[-_MOST_GONE:])
    forget_guest(live, key)


def forget_guest(live: OpenTable, key: str) -> None:
    kinds: list[Any] = [FROM_GUEST, HEARD, OUTBOX, INBOX, LOGGED, FAULT]
    live.store.fetch(kind.key(key) for kind in kinds)
    for kind in kinds:
        live.store.delete(kind, key)


def follow(live: OpenTable, key: str) -> None:
    """Take the stand-in of a fresh letter, unless it lacks orders that are still on their way."""
    heard = live.store.get(FROM_GUEST, key)
    if heard is None or not heard.fresh:
        return
    live.store.put(FROM_GUEST, key, replace(heard, fresh=False))
    _take(live, key, heard.private)


def follow_again(live: OpenTable) -> None:
    """Undo puts back what a stand-in was, which its sheet may no longer be."""
    for key, seat in live.table.seats.items():
        heard = live.store.get(FROM_GUEST, key)
        if heard and live.seats.stand_ins.key(seat.character) in live.store.writes:
            _take(live, key, heard.private)


def play(live: OpenTable, character: str) -> None:
    """A guest brings this character to the table."""
    live.store.need(live.seats.players.record, character)
    live.seats.players.choose(live.store, character)
    if character != live.table.character:
        live.change(character=character)
        live.store.delete(OWN_SHIFTS, CURRENT)


def _take(live: OpenTable, key: str, letter: ToHost) -> None:
    is_current = live.understands(key) and letter.applied == live.outbox(key).issued
    if is_current and not _needs_leave(live, live.table.seats[key], letter.character):
        _seat(live, key, letter)


def _needs_leave(live: OpenTable, seat: Seat, character: str) -> bool:
    """Only with the game master's leave does a guest take over somebody who is already here."""
    return character != seat.character and is_here(live, character)


def _seat(live: OpenTable, key: str, letter: ToHost) -> None:
    store, stand_ins, who = live.store, live.seats.stand_ins, claimed(live, letter)
    seat = Seat(letter.knock.name, letter.character, who.name[:LONGEST_NAME] if who else "")
    live.change(seats={**live.table.seats, key: seat})
    store.put(OUTBOX, key, replace(live.outbox(key), basis=letter.revision))
    old = store.readable(stand_ins, letter.character) if who else None
    # A stand-in that differs only by its time is not news.
    if who and (old is None or replace(old, as_of=who.as_of) != who):
        store.put(stand_ins, letter.character, who)
