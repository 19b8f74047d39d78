"""What a board does to a character whose sheet is on another phone."""

from dataclasses import dataclass
from typing import Literal

from pyrules.events import Order
from pyrules.house.sheet.character import Harm, Number
from pyrules.house.tables import ArmourTier
from pyrules.wording import signed


@dataclass(frozen=True)
class TakeDamage(Order):
    """`stayed_conscious` is how their CON roll went, if the board asked for one."""

    amount: Number
    harm: Harm
    stayed_conscious: bool | None = None

    def words(self) -> tuple[str, str]:
        detail = f"{self.harm.title()}, before armour."
        if self.stayed_conscious is not None:
            detail += f" The CON roll {'passed' if self.stayed_conscious else 'failed'}."
        return f"{self.amount} damage", detail


@dataclass(frozen=True)
class Spend(Order):
    pool: str
    cost: Number
    reason: str

    asks_first = True

    def words(self) -> tuple[str, str]:
        return f"spend {self.cost} {self.pool}", self.reason


@dataclass(frozen=True)
class TakeHeart(Order):
    """What a Critical gives."""

    regains_stress: bool

    asks_first = True

    def words(self) -> tuple[str, str]:
        detail = "A Critical also gives back 1D10 Stress." if self.regains_stress else ""
        return "1 Hope, if not yet taken", detail


@dataclass(frozen=True)
class AddArmour(Order):
    name: str
    tier: ArmourTier
    against: Harm
    eased: Number

    def words(self) -> tuple[str, str]:
        detail = f"Against {self.against} damage, with {self.eased} off its DEX penalty."
        return f"add {self.name.lower()}", detail


@dataclass(frozen=True)
class Refit(Order):
    tier: ArmourTier
    against: Harm
    eased: Number

    def words(self) -> tuple[str, str]:
        return f"{self.eased} more off the DEX penalty", ""


@dataclass(frozen=True)
class Become(Order):
    """A dying character is made "stable" by First Aid. One who is "awake" has come round."""

    state: Literal["dead", "stable", "awake"]

    def words(self) -> tuple[str, str]:
        return f"now {self.state}", ""


@dataclass(frozen=True)
class Adjust(Order):
    """A change by hand."""

    pool: str
    by: int

    def words(self) -> tuple[str, str]:
        return f"{self.pool} {signed(self.by)}", ""


@dataclass(frozen=True)
class GiveFear(Order):
    """The one order that goes the other way: from a player's roll of `skill` to the GM's pool."""

    skill: str

    def words(self) -> tuple[str, str]:
        return "1 Fear", f"From a roll of {self.skill}."


@dataclass(frozen=True)
class CheckStress(Order):
    asks_first = True

    def words(self) -> tuple[str, str]:
        return "make a Stress check", ""


@dataclass(frozen=True)
class LoseStress(Order):
    """What a check that the GM made in secret has cost. `shock` is the HP lost if they broke."""

    amount: Number
    shock: Number | None = None

    def words(self) -> tuple[str, str]:
        detail = "" if self.shock is None else f"They break, and lose {self.shock} HP."
        return f"lose {self.amount} Stress", detail
