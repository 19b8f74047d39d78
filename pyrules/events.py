"""What a rule reports: a line for the log, the dice behind it, and where the rule is explained."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Literal, NamedTuple, TypeVar

from pyrules.plain import UNSTORED

State = TypeVar("State")
Tone = Literal["plain", "good", "great", "bad", "dire"]
Weight = Literal["headline", "consequence", "working"]
Audience = Literal["table", "game master"]


class Die(NamedTuple):
    """One die as it fell. `kind` tells special dice apart: "tens", "insanity" and so on."""

    sides: int
    face: int
    kept: bool = True
    kind: str = ""

    @property
    def printed(self) -> str:
        """The face as it is read: percentile dice show 00 and 0 for ten."""
        if self.kind == "tens":
            return f"{self.face % 10}0"
        return str(self.face % 10 if self.kind == "units" else self.face)


class Order(ABC):
    """A consequence for a sheet that is on another phone. Each game has its own kinds."""

    @abstractmethod
    def words(self) -> tuple[str, str]:
        """What to tell its player, and any detail."""

    @property
    def asks_first(self) -> bool:
        """Whether it follows from something called out, which the player may have written down."""
        return False

    def event(self, name: str, rule: str, dice: tuple[Die, ...] = ()) -> "Event":
        what, detail = self.words()
        return Event(f"Tell {name}: {what}", detail, rule, dice, order=self)


@dataclass(frozen=True)
class Event:
    """Something that happened. `rule` is the handbook section that explains it.

    `concerns` is the id of whoever it happened to, where several people appear.
    """

    title: str
    text: str = ""
    rule: str = ""
    dice: tuple[Die, ...] = ()
    tone: Tone = "plain"
    total: int | None = None
    weight: Weight = "consequence"
    concerns: str = ""
    audience: Audience = "table"
    # The log keeps only its words, so that it can be read without loading any game.
    order: Order | None = field(default=None, compare=False, metadata=UNSTORED)

    def about(self, name: str, id: str = "") -> "Event":
        """The same event, for a result in which several people appear."""
        return replace(self, title=f"{name}: {self.title}", concerns=id or self.concerns)

    def weighing(self, weight: Weight) -> "Event":
        return replace(self, weight=weight)


def in_secret(events: Iterable[Event]) -> list[Event]:
    return [replace(event, audience="game master") for event in events]


class Outcome(NamedTuple, Generic[State]):
    """The state after an action, and what happened on the way."""

    state: State
    events: Sequence[Event]


class EventList(list[Event]):
    """Gathers the events of a rule that is made of other rules."""

    def follow(self, outcome: Outcome[State], concerning: str = "") -> State:
        """Take an outcome's events and give its state. `concerning` is the id of its subject."""
        for event in outcome.events:
            self.append(event if event.concerns else replace(event, concerns=concerning))
        return outcome.state

    def headline(self, event: Event) -> None:
        """Sum up what has been gathered. The last word stands first."""
        self.insert(0, event.weighing("headline"))

    def end(self, state: State, *last: Event) -> Outcome[State]:
        return Outcome(state, (*self, *last))
