"""What is kept of a campaign's time and of its evenings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from lantern.widgets.core.store import SCRATCH, RecordType
from lantern.widgets.session.moments import Moment
from lantern.widgets.table.time import Lapse
from pyrules.tables import Span


@dataclass(frozen=True)
class Passage:
    """One use of the game master's Time passes, as it travels to the players.

    `ticked` names the boxes of the game's form that hold for everybody.
    """

    id: str
    game: str
    lapse: Lapse
    until: Moment
    ticked: tuple[str, ...] = ()


@dataclass(frozen=True)
class Standing:
    """How somebody is. `harm` and `madness` are 0 when all is well, and grow. The words say how."""

    name: str
    harm: int = 0
    hurts: str = ""
    madness: int = 0
    mind: str = ""
    dead: bool = False


@dataclass(frozen=True)
class Evening:
    """The session under way. `worst` is how each person has been, before time mended them.

    `settled` holds whatever was owed and has been rolled, as a person's id and the debt's name.
    """

    worst: Mapping[str, Standing] = field(default_factory=dict)
    settled: tuple[str, ...] = ()


@dataclass(frozen=True)
class PastSession:
    """`last_entry` is the log's newest when it ended, and `party` how everybody then was."""

    number: Annotated[int, Span(1, 99_999)]
    ended: str
    recap: str
    secret_note: str = ""
    last_entry: int = 0
    party: Mapping[str, Standing] = field(default_factory=dict)


DATE = RecordType("session-date", Moment, "date in the story")
# Each that this device has been through, by its id, so that none is passed twice.
PASSAGES = RecordType("session-passage", Passage, "passing of time")
# Under the id of its game. A past session's id has its number after that.
EVENINGS = RecordType("session-evening", Evening, "session under way", expendable=True)
PAST = RecordType("session-past", PastSession, "past session")
# The passage that the game master last made, and the one that a player has been sent.
SENT = RecordType(f"{SCRATCH}passage-sent", Passage, "passing of time", expendable=True)
RECEIVED = RecordType(f"{SCRATCH}passage-received", Passage, "passing of time", expendable=True)

RECORDS: dict[str, RecordType[Any]] = {each.name: each for each in (DATE, PASSAGES, EVENINGS, PAST)}
