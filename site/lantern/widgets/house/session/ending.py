from dataclasses import dataclass
from functools import partial

from lantern.widgets.house.base import HouseWidget
from lantern.widgets.house.records import SEATS
from lantern.widgets.house.session.standing import standing
from lantern.widgets.session.ending import Debt, EndingWidget
from pyrules.house import levelling
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.wording import counted


@dataclass
class EndSession(HouseWidget, EndingWidget[Character, Rules]):
    """Ends an evening: what is owed, a note for next time, a recap for the group, and the backup."""

    seats = SEATS
    standing = staticmethod(standing)

    @property
    def homework(self) -> str:
        return "Level up on your sheet's Level tab."

    def debts(self, who: Character) -> dict[str, Debt[Character]]:
        # One name for both, since growing rolls for Luck too.
        if who.used:
            grow = partial(levelling.roll_to_grow, self.dice, who, self.rules)
            return {"level": Debt("Roll to grow", counted(len(who.used), "skill"), grow)}
        regain = partial(levelling.end_night, self.dice, who)
        return {"level": Debt("Regain Luck", "unless they have levelled up", regain)}
