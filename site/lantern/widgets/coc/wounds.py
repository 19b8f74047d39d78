from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.widget import action
from pyrules.coc import harm, wounds
from pyrules.events import Event


@dataclass
class Wounds(InvestigatorWidget):
    """Takes damage in one step: armour, the major wound, its CON roll, dying and death."""

    numbers = ("HP", "Max HP", "CON", "Armour")

    @action
    def take(self, damage: DiceText, pierces: bool) -> None:
        self.tried(harm.suffer(self.dice, self.who, damage, self.rules, armour=not pierces))

    @action
    def cling(self) -> None:
        self.tried(wounds.dying_roll(self.dice, self.who))

    @action
    def get_up(self) -> None:
        self.keep(self.who.with_body(prone=False, unconscious=False))
        self.play.tell(Event("On your feet"))


WIDGET = Wounds
