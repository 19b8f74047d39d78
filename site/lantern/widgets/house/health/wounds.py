from dataclasses import dataclass

from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.dice import roll
from pyrules.events import Event
from pyrules.house.health import wounds
from pyrules.house.sheet.character import Harm


@dataclass
class Wounds(SheetWidget):
    """Take a blow through armour, with major wounds, dying and death."""

    @action
    def hurt(self, damage: DiceText, harm: Harm | None = None) -> None:
        blow = roll(self.dice, damage, label="damage")
        if blow.dice:
            self.context.tell(Event(f"{blow.text}: {blow.total}", dice=blow.dice))
        self.change(wounds.hurt(self.dice, self.who, max(0, blow.total), harm, self.rules))

    @action
    def dying_roll(self) -> None:
        self.change(wounds.dying_roll(self.dice, self.who, self.rules))

    @action
    def come_round(self) -> None:
        self.change(wounds.come_round(self.who))
