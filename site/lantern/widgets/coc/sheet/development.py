from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.widget import action
from pyrules.coc import development


@dataclass
class Development(InvestigatorWidget):
    """The development phase in one pass: marked skills, Luck, rewards, self-help and fading horrors."""

    numbers = ("Library Use", "Luck", "Sanity")

    def chance(self, skill: str) -> Fraction:
        return development.improvement_chance(self.who.skill(skill))

    @action
    def develop(
        self,
        luck: bool,
        cured: bool,
        self_help: Literal["none", "backstory", "key"],
        reward: DiceText = "",
    ) -> None:
        downtime = development.Downtime(luck, reward, self_help, cured)
        self.change(development.develop(self.dice, self.who, downtime))

    @action
    def recover_luck(self) -> None:
        self.change(development.recover_luck(self.dice, self.who))
