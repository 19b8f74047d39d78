from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.widget import action
from pyrules.coc.health import harm, wounds


@dataclass
class Wounds(InvestigatorWidget):
    """Takes damage in one step: armour, the major wound, its CON roll, dying and death."""

    numbers = ("HP", "Max HP", "CON", "Armour")
    can_get_up = staticmethod(wounds.can_get_up)

    @action
    def take(self, damage: DiceText, pierces: bool) -> None:
        self.change(harm.suffer(self.dice, self.who, damage, self.rules, armour=not pierces))

    @action
    def dying_roll(self) -> None:
        self.change(wounds.dying_roll(self.dice, self.who, self.rules))

    @action
    def get_up(self) -> None:
        self.change(wounds.get_up(self.who))
