from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import DiceText
from lantern.widgets.core.widget import action
from pyrules.coc import development
from pyrules.duration import MOST_UNITS
from pyrules.tables import Span


@dataclass
class Development(InvestigatorWidget):
    """The development phase in one pass: marked skills, Luck, rewards, self-help and fading horrors."""

    numbers = ("Library Use", "Luck", "Sanity")
    usual_weeks = development.Downtime.weeks

    @property
    def self_helps(self) -> dict[str, str]:
        key = {"key": "Key connection"} if self.who.key_connection else {}
        return {"none": "None", "backstory": "Backstory", **key}

    def chance(self, skill: str) -> Fraction:
        return development.improvement_chance(self.who.skill(skill))

    @action
    def develop(
        self,
        luck: bool,
        cured: bool,
        self_help: Literal["none", "backstory", "key"],
        weeks: Annotated[int, Span(1, MOST_UNITS)] = usual_weeks,
        reward: DiceText = "",
    ) -> None:
        downtime = development.Downtime(luck, reward, self_help, cured, weeks)
        self.change(development.develop(self.dice, self.who, downtime, self.rules))

    @action
    def recover_luck(self) -> None:
        self.change(development.recover_luck(self.dice, self.who))
