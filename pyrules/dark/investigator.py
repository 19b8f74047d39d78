"""An Investigator: a name, an occupation, and two numbers that run from 1 to 6."""

from dataclasses import dataclass, replace
from typing import Literal

from pyrules.errors import RulesError
from pyrules.plain import Malformed

FACES = range(1, 7)
LOST = 6
SUPPRESS_FROM = 5

Fate = Literal["open", "survives", "dies"]


@dataclass(frozen=True)
class Investigator:
    """`strong` and `fair` are the skills at three dice and at two.

    A replacement has a `link` to those they follow, and is `arriving` until their first scene.
    In a story within the story their `fate` may be settled; `tale` names it once it is over.
    A `stand_in` is a copy, taken `as_of` some time, of somebody who rolls on another phone.
    """

    name: str
    occupation: str = ""
    description: str = ""
    insanity: int = 1
    exhaustion: int = 1
    can_suppress: bool = False
    killed: bool = False
    strong: tuple[str, ...] = ()
    fair: tuple[str, ...] = ()
    notes: str = ""
    follows: str = ""
    link: str = ""
    arriving: bool = False
    replaced: bool = False
    fate: Fate = "open"
    tale: str = ""
    stand_in: bool = False
    as_of: str = ""

    def __post_init__(self) -> None:
        if self.insanity not in FACES or self.exhaustion not in FACES:
            raise Malformed("Insanity and Exhaustion run from 1 to 6.")

    @property
    def dead(self) -> bool:
        return self.killed or self.exhaustion == LOST

    @property
    def status(self) -> Literal["active", "insane", "dead"]:
        return "dead" if self.dead else "insane" if self.insanity == LOST else "active"

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def can_tire(self) -> bool:
        """Exhaustion stops short of killing somebody who is known to survive."""
        return self.exhaustion + 1 < LOST or self.fate != "survives"

    def with_insanity(self, insanity: int) -> "Investigator":
        """Whoever has once reached 5 may suppress knowledge ever after."""
        unlocked = self.can_suppress or max(self.insanity, insanity) >= SUPPRESS_FROM
        return replace(self, insanity=insanity, can_suppress=unlocked)

    def need_active(self) -> None:
        if not self.active:
            state = "is dead" if self.dead else "has lost their mind"
            raise RulesError(f"{self.name} {state}, and rolls no more.")
