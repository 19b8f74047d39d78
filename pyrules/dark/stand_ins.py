"""The Keeper's note of somebody who rolls on their own phone, and what they may have to be told."""

from dataclasses import dataclass, replace

from pyrules.dark.investigator import Investigator
from pyrules.events import Order
from pyrules.stand_ins import only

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
        return fate, "It is settled that they live." if self.spared else ""
