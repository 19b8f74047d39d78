from dataclasses import dataclass

from lantern.widgets.coc.base import Bonus, InvestigatorWidget
from lantern.widgets.coc.checks.rolling import Prospect, Setup, rollable
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules.coc.rolls.attempts import attempt
from pyrules.coc.rolls.checks import Difficulty


@memo("typed skill")
@dataclass(frozen=True)
class TypedSkill:
    skill: int


@dataclass
class SkillCheck(InvestigatorWidget):
    """A check of `name`, with its odds, pushing and Luck. `skill` is its value when nobody is chosen."""

    name: str = "Spot Hidden"
    skill: Skill = 50
    difficulty: Difficulty = Difficulty.REGULAR
    bonus: Bonus = 0

    numbers = ("Luck",)

    @property
    def choices(self) -> dict[str, str]:
        return {self.name: self.name} | rollable(self.who)

    @property
    def prospect(self) -> Prospect:
        setup = self.context.memo(Setup) or Setup(self.name, self.difficulty, self.bonus)
        if self.who_id:
            return Prospect(self.who.value(setup.name), setup)
        return Prospect((self.context.memo(TypedSkill) or TypedSkill(self.skill)).skill, setup)

    @action
    def preview(self, setup: Setup, skill: Skill = 0) -> None:
        self.context.remember(setup)
        if not self.who_id:
            self.context.remember(TypedSkill(skill))

    @action
    def roll(self, setup: Setup, skill: Skill = 0) -> None:
        self.preview(setup, skill)
        who = self.who if self.who_id else self.who.with_value(setup.name, skill)
        self.tried(
            attempt(self.dice, who, setup.name, setup.difficulty, setup.bonus, options=self.rules)
        )
