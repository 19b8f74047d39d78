from dataclasses import dataclass

from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.dice import roll
from pyrules.events import Event
from pyrules.house.health import wounds
from pyrules.house.sheet.character import Harm


@memo("last blow")
@dataclass(frozen=True)
class LastBlow:
    harm: Harm | None = "physical"


@dataclass
class Wounds(SheetWidget):
    """Take a blow through armour, with major wounds, dying and death."""

    @property
    def harm(self) -> str:
        return (self.context.memo(LastBlow) or LastBlow()).harm or ""

    @action
    def hurt(self, damage: DiceText, harm: Harm | None = None) -> None:
        blow = roll(self.dice, damage, label="damage")
        if blow.dice:
            self.context.tell(Event(f"{blow.text}: {blow.total}", dice=blow.dice, weight="working"))
        self.change(wounds.hurt(self.dice, self.who, max(0, blow.total), harm, self.rules))
        self.context.remember(LastBlow(harm))

    @action
    def dying_roll(self) -> None:
        self.change(wounds.dying_roll(self.dice, self.who, self.rules))

    @action
    def come_round(self) -> None:
        self.change(wounds.come_round(self.who))
