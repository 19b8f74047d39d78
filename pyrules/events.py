"""What a rule reports: a line for the log, the dice behind it, and where the rule is explained."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, NamedTuple, TypeVar

State = TypeVar("State")
Tone = Literal["plain", "good", "great", "bad", "dire"]


class Die(NamedTuple):
    """One die as it fell. `kind` tells special dice apart: "tens", "insanity" and so on."""

    sides: int
    face: int
    kept: bool = True
    kind: str = ""


@dataclass(frozen=True)
class Event:
    """Something that happened. `rule` is the handbook section that explains it."""

    title: str
    text: str = ""
    rule: str = ""
    dice: tuple[Die, ...] = ()
    tone: Tone = "plain"
    total: int | None = None

    def about(self, name: str) -> "Event":
        """The same event, for a result in which several people appear."""
        return replace(self, title=f"{name}: {self.title}")


class Outcome(NamedTuple, Generic[State]):
    """The state after an action, and what happened on the way."""

    state: State
    events: Sequence[Event]


class Story(list[Event]):
    """Gathers the events of a rule that is made of other rules."""

    def follow(self, outcome: Outcome[State]) -> State:
        self.extend(outcome.events)
        return outcome.state

    def end(self, state: State, *last: Event) -> Outcome[State]:
        return Outcome(state, (*self, *last))
