"""What a device keeps of its live table. A `key` is a device's public key, new for each table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from lantern.widgets.core.store import SCRATCH, RecordType
from lantern.widgets.live.letter import Numbered, Rolls, Seat, ToGuest, ToHost, ToTable
from pyrules.events import Event

OPEN = "open"


@dataclass(frozen=True)
class Invitation:
    """`token` shows that whoever knocks was invited."""

    table: str
    host: str
    token: str
    game: str
    relays: tuple[str, ...]
    title: str = ""


@dataclass(frozen=True)
class Table:
    """`me` and `secret` are this device's keys. A guest has a `name`, and plays a `character`.

    `gone` are those who left or were sent away. While `ending`, the last letter is on its way.
    """

    invitation: Invitation
    me: str
    secret: str
    name: str = ""
    character: str = ""
    seats: Mapping[str, Seat] = field(default_factory=dict)
    gone: tuple[str, ...] = ()
    shows_tray: bool = True
    ending: bool = False


@dataclass(frozen=True)
class Heard:
    """When somebody's last letter was sent, in seconds since 1970, and in which protocol.

    One that was not `understood` is read again, in case this device has since been updated.
    """

    sent: int
    protocol: int
    understood: bool = True


@dataclass(frozen=True)
class FromHost:
    common: ToTable
    private: ToGuest


@dataclass(frozen=True)
class FromGuest:
    """It is `fresh` until its stand-in has been looked at."""

    private: ToHost
    fresh: bool = False


@dataclass(frozen=True)
class Outbox:
    """The orders for one device. `basis` is the revision of the last stand-in taken from it."""

    issued: int = 0
    pending: tuple[Numbered, ...] = ()
    basis: int = 0


@dataclass(frozen=True)
class Inbox:
    applied: int = 0


@dataclass(frozen=True)
class Addressed:
    to: str
    order: Numbered


@dataclass(frozen=True)
class Issued:
    """The orders of each step that can still be undone, by the number of its entry."""

    steps: Mapping[str, tuple[Addressed, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Shift:
    """A change to one value of a sheet, in the step with that `entry`. Both values are JSON."""

    path: tuple[str, ...]
    was: str
    now: str
    entry: int = 0


@dataclass(frozen=True)
class OwnShifts:
    """What a player has lately done to their own sheet, as far as the entry `revision`."""

    revision: int = 0
    latest: tuple[Shift, ...] = ()


@dataclass(frozen=True)
class Landed:
    """What became of an order. One that was `done` on a sheet has an entry in the log."""

    fate: Literal["done", "entered by hand", "passed over"] = "passed over"
    entry: int = 0
    shifts: tuple[Shift, ...] = ()


@dataclass(frozen=True)
class News:
    """What has lately landed, and what the reader has been asked to `correct`."""

    landed: tuple[Event, ...] = ()
    correct: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Logged:
    """The `last` of somebody's rolls to be logged here, and our entry for each of the latest."""

    last: int = 0
    entries: Mapping[str, int] = field(default_factory=dict)
    struck: Mapping[str, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class Settings:
    """A guest's own options and date, by key, to have back when they leave."""

    records: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Relays:
    addresses: tuple[str, ...]


@dataclass(frozen=True)
class Note:
    text: str


TABLE = RecordType("live-table", Table, "live table")
# Each of these is stored under the key of the other device.
HEARD = RecordType("live-heard", Heard, "time of a letter", expendable=True)
FROM_GUEST = RecordType("live-from-guest", FromGuest, "player's letter", expendable=True)
OUTBOX = RecordType("live-outbox", Outbox, "list of orders to send")
INBOX = RecordType("live-inbox", Inbox, "count of orders")
LOGGED = RecordType("live-logged", Logged, "list of shared rolls", expendable=True)
FAULT = RecordType(f"{SCRATCH}live-fault", Note, "fault in a letter", expendable=True)
# Under that key and the order's number.
LANDED = RecordType("live-landed", Landed, "order", expendable=True)
# There is one of each of these.
FROM_HOST = RecordType("live-from-host", FromHost, "game master's letter", expendable=True)
ISSUED = RecordType("live-issued", Issued, "list of orders sent", expendable=True)
OWN_SHIFTS = RecordType("live-shifts", OwnShifts, "list of changes", expendable=True)
NEWS = RecordType("live-news", News, "news of the table", expendable=True)
ROLLS = RecordType("live-rolls", Rolls, "list of rolls to share", expendable=True)
SETTINGS = RecordType("live-settings", Settings, "set of earlier options", expendable=True)
INVITATION = RecordType(f"{SCRATCH}live-invitation", Invitation, "invitation", expendable=True)
FAREWELL = RecordType(f"{SCRATCH}live-farewell", Note, "end of a table", expendable=True)
# The game master's own list, which outlasts a table.
RELAYS = RecordType(f"{SCRATCH}live-relays", Relays, "list of relays", expendable=True)
