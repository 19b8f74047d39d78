"""A letter: all that one device has to say just now. Each replaces its last.

Its common part is for the whole table, and each private part for one reader. A field that is not
in the sender's shape cannot be read, so nobody can say what is not theirs.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from lantern.widgets.live.deliveries import Delivery
from lantern.widgets.live.questions import Asked, Reply
from lantern.widgets.live.rules import BoardView
from pyrules.events import Event
from pyrules.tables import Span

# Raise it whenever a shape here, a stand-in, an order or a call changes.
PROTOCOL = 1
MOST_BYTES = 32_000
MOST_SEATS = 8
LONGEST_NAME = 60

Number = Annotated[int, Span(0, 999_999_999)]


@dataclass(frozen=True)
class Roll:
    """A step that the table may read, under its number in the sender's log."""

    number: Number
    who: str
    events: tuple[Event, ...]
    typed: bool = False


@dataclass(frozen=True)
class Rolls:
    """The sender's latest, and by number those lately `struck` out, or else brought back."""

    latest: tuple[Roll, ...] = ()
    struck: Mapping[str, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class Numbered:
    """An order about the character `who`, or the taking back of an earlier one that it repeats.

    `terms` is the order as JSON. `basis` is the last revision of the sheet that its sender had seen.
    """

    number: Number
    who: str
    kind: str
    terms: str
    time: str = ""
    basis: Number = 0
    takes_back: Number = 0


@dataclass(frozen=True)
class Seat:
    """A guest who has been admitted, and the id and name of whom they play."""

    name: str
    character: str = ""
    playing: str = ""


@dataclass(frozen=True)
class Knock:
    """Asks for a seat. Every version must be able to read it."""

    name: str
    token: str


@dataclass(frozen=True)
class ToTable:
    """The game master's common part. `settings` holds the records of options and date, by key."""

    protocol: int
    title: str = ""
    seats: Mapping[str, Seat] = field(default_factory=dict)
    settings: Mapping[str, str] = field(default_factory=dict)
    rolls: Rolls = Rolls()
    closed: bool = False
    boards: tuple[BoardView, ...] = ()


@dataclass(frozen=True)
class ToGuest:
    """`orders` are those not yet acknowledged, and `applied` counts the guest's that have been.

    `used` is the id of the question that they last answered, if their answer was the one used.
    """

    orders: tuple[Numbered, ...] = ()
    applied: Number = 0
    asked: Asked | None = None
    used: str = ""
    deliveries: tuple[Delivery, ...] = ()
    withdrawn: tuple[str, ...] = ()


@dataclass(frozen=True)
class ToOthers:
    """A guest's common part."""

    protocol: int
    rolls: Rolls = Rolls()
    left: bool = False


@dataclass(frozen=True)
class ToHost:
    """`stand_in` is the record of their character's, at that `revision` and with `applied` orders."""

    knock: Knock
    character: str = ""
    stand_in: str = ""
    revision: Number = 0
    orders: tuple[Numbered, ...] = ()
    applied: Number = 0
    reply: Reply | None = None
    receipts: Mapping[str, str] = field(default_factory=dict)


def as_json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def size(text: str) -> int:
    # JavaScript writes half of a surrogate pair as an escape.
    return len(text.encode(errors="backslashreplace"))
