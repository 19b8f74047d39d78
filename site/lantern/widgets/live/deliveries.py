"""What the game master sends to chosen players in place of a link, and what comes back of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from lantern.widgets.core.store import RecordType
from pyrules.tables import Span

Kind = Literal["request", "time", "handout"]

MOST_KEPT = 40
# The rest follow as these arrive.
MOST_AT_ONCE = 4
LONGEST_RECEIPT = 160
# In characters, which leaves room for the envelope. `shell/js/live/parcels.js` cuts them.
PARCEL = 30_000
MOST_PARCELS = 70


@dataclass(frozen=True)
class Delivery:
    """`contents` is a request's words, a passage as JSON, or the id of a handout.

    A handout itself goes beside the letter, in so many `parcels`.
    """

    id: str
    kind: Kind
    title: str
    contents: str
    parcels: Annotated[int, Span(0, MOST_PARCELS)] = 0


@dataclass(frozen=True)
class Sent:
    """`to` holds the keys of seats. A receipt is empty until its player has done something about it.

    It is withdrawn when the record that it `rests_on` goes, as by an Undo.
    """

    delivery: Delivery
    time: str
    to: tuple[str, ...] = ()
    receipts: Mapping[str, str] = field(default_factory=dict)
    rests_on: str = ""


@dataclass(frozen=True)
class AllSent:
    latest: tuple[Sent, ...] = ()


@dataclass(frozen=True)
class Packed:
    text: str


@dataclass(frozen=True)
class Taken:
    """What has come to this phone, oldest first, and the ids of the handouts that are still `unread`."""

    latest: tuple[Delivery, ...] = ()
    unread: tuple[str, ...] = ()


ALL_SENT = RecordType("live-sent", AllSent, "list of what was sent", expendable=True)
# Under the id of its delivery, for as long as somebody is waiting for it.
PACKED = RecordType("live-packed", Packed, "handout", expendable=True)
TAKEN = RecordType("live-taken", Taken, "list of what has come", expendable=True)
