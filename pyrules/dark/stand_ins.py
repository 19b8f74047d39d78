"""The Keeper's note of somebody who rolls on their own phone, and what they may have to be told."""

from dataclasses import dataclass, replace
from typing import Literal

from pyrules.dark.investigator import Investigator
from pyrules.events import Order
from pyrules.stand_ins import only
from pyrules.wording import signed

Track = Literal["insanity", "exhaustion"]

# A field that is not named here never leaves its sheet.
_PERMITTED = (
    *("name", "occupation", "strong", "fair", "insanity", "exhaustion", "can_suppress"),
    *("killed", "arriving", "replaced", "fate", "tale"),
)


def stand_in(who: Investigator, as_of: str) -> Investigator:
    return replace(only(who, _PERMITTED), stand_in=True, as_of=as_of)


@dataclass(frozen=True)
class BeCaught(Order):
    """The `spared` would have been killed, were it not settled that they live."""

    killed: bool
    spared: bool

    def words(self) -> tuple[str, str]:
        fate = "dead" if self.killed else "alive, and in the Keeper's hands"
        return fate, "The story has already settled that they survive." if self.spared else ""


@dataclass(frozen=True)
class Become(Order):
    """What the Keeper has ruled."""

    state: Literal["dead", "alive", "insane"]

    def words(self) -> tuple[str, str]:
        return f"now {self.state}", ""


@dataclass(frozen=True)
class Shift(Order):
    """A track moves. `name` is what the table calls it. A rise that was `heard` was their own roll."""

    track: Track
    name: str
    by: int
    heard: bool = False

    @property
    def asks_first(self) -> bool:
        return self.heard

    def words(self) -> tuple[str, str]:
        return f"{self.name} {signed(self.by)}", ""


@dataclass(frozen=True)
class LeaveStory(Order):
    """The story within the story that they belonged to is over."""

    title: str

    def words(self) -> tuple[str, str]:
        return f"“{self.title}” is over", ""
