from dataclasses import dataclass
from typing import ClassVar, Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.checks.rolling import Prospect, Setup, rollable
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc.rolls import contests
from pyrules.coc.rolls.attempts import attempt
from pyrules.coc.rolls.checks import Difficulty
from pyrules.coc.sheet.skills import SOCIAL


@memo("target")
@dataclass(frozen=True)
class Target:
    name: str
    theirs: Skill
    leverage: bool = False
    psychology: Skill = 10
    attitude: Literal["willing", "neutral", "firmly against", "utterly against"] = "neutral"


@dataclass
class Opposition(InvestigatorWidget):
    """Works out a check's difficulty from an opponent, with their attitude if `name` is a social skill."""

    name: str = "Persuade"

    social = SOCIAL
    attitudes: ClassVar = {name: name.capitalize() for name in contests.ATTITUDES}

    @property
    def target(self) -> Target:
        return self.context.memo(Target) or Target(self.name, 55)

    @property
    def choices(self) -> dict[str, str]:
        return rollable(self.who)

    @property
    def verdict(self) -> Difficulty | str:
        target = self.target
        if target.name not in SOCIAL:
            return contests.difficulty_against(target.theirs)
        return contests.social_difficulty(
            target.theirs, target.psychology, target.attitude, target.leverage
        )

    @property
    def prospect(self) -> Prospect | None:
        name, verdict = self.target.name, self.verdict
        return (
            None
            if isinstance(verdict, str)
            else Prospect(self.who.value(name), Setup(name, verdict))
        )

    @action
    def preview(self, target: Target) -> None:
        self.context.remember(target)

    @action
    def roll(self, target: Target) -> None:
        self.preview(target)
        if isinstance(verdict := self.verdict, str):
            raise RulesError("There is nothing to roll: their mind is made up.")
        self.tried(attempt(self.dice, self.who, target.name, verdict, options=self.rules))
