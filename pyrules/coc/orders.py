"""What a board does to an investigator whose sheet is on another phone."""

from dataclasses import dataclass

from pyrules.events import Order

STAND_INS_RULE = "coc/keeper#stand-ins"


@dataclass(frozen=True)
class TakeDamage(Order):
    """`stayed_conscious` is how their CON roll went, if the blow called for one."""

    amount: int
    armour_counts: bool
    stayed_conscious: bool | None = None

    def words(self) -> tuple[str, str]:
        detail = "Before their own armour." if self.armour_counts else "Armour does not stop it."
        if self.stayed_conscious is not None:
            detail += f" The CON roll {'passed' if self.stayed_conscious else 'failed'}."
        return f"{self.amount} damage", detail


@dataclass(frozen=True)
class ReceiveFirstAid(Order):
    stabilises: bool

    def words(self) -> tuple[str, str]:
        return "Stabilised" if self.stabilises else "1 HP regained", "By First Aid."


@dataclass(frozen=True)
class LoseSanity(Order):
    amount: int

    def words(self) -> tuple[str, str]:
        return f"{self.amount} Sanity lost", "They enter it as the loss on their own sheet."
