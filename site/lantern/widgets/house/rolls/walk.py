from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import HouseWidget
from pyrules.house.rolls import tiers
from pyrules.house.rolls.terms import Terms
from pyrules.house.sheet.character import Character
from pyrules.tables import Span


@memo("trial")
@dataclass(frozen=True)
class Trial:
    skill: Skill
    terms: Terms


@dataclass
class Walk(HouseWidget):
    """Tier walking step by step, with the odds that it leaves for any `skill`."""

    skill: Skill = 60
    tier: Annotated[int, Span(0, 4)] = 3

    @property
    def trial(self) -> Trial:
        return self.context.memo(Trial) or Trial(self.skill, Terms(tier=self.tier))

    @property
    def attacker(self) -> Character:
        return Character("You", skills={"Attack": self.trial.skill})

    @property
    def threat(self) -> Fraction:
        return tiers.enemy_hit_chance(self.trial.terms.tier or 0, self.rules)

    @action
    def preview(self, trial: Trial) -> None:
        self.rules.tier(trial.terms.tier or 0)
        self.context.remember(trial)
