"""What a board does to a character whose sheet is on another phone."""

from dataclasses import dataclass

from pyrules.events import Order
from pyrules.house.sheet.character import Harm


@dataclass(frozen=True)
class TakeDamage(Order):
    """`stayed_conscious` is how their CON roll went, if the board asked for one."""

    amount: int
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
    cost: int
    reason: str

    def words(self) -> tuple[str, str]:
        return f"spend {self.cost} {self.pool}", self.reason


@dataclass(frozen=True)
class TakeHeart(Order):
    """What a Critical gives."""

    regains_stress: bool

    def words(self) -> tuple[str, str]:
        detail = "They also regain 1D10 Stress." if self.regains_stress else ""
        return "1 Hope, if not yet taken", detail


@dataclass(frozen=True)
class AddArmour(Order):
    name: str
    tier: int
    against: Harm
    eased: int

    def words(self) -> tuple[str, str]:
        detail = f"Against {self.against} damage, with {self.eased} off its DEX penalty."
        return f"add {self.name.lower()}", detail


@dataclass(frozen=True)
class Refit(Order):
    tier: int
    against: Harm
    eased: int

    def words(self) -> tuple[str, str]:
        return f"{self.eased} more off the DEX penalty", ""
