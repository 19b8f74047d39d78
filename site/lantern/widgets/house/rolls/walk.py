from dataclasses import dataclass
from fractions import Fraction

from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import HouseWidget
from pyrules.house.rolls import tiers
from pyrules.house.rolls.terms import Terms
from pyrules.house.sheet.character import Character
from pyrules.house.tables import INVOKE, TierNumber


@memo("trial")
@dataclass(frozen=True)
class Trial:
    skill: Skill
    terms: Terms


@dataclass
class Walk(HouseWidget):
    """Tier walking step by step, with the odds that it leaves for any `skill`."""

    skill: Skill = 60
    tier: TierNumber = 3

    @property
    def trial(self) -> Trial:
        return self.context.memo(Trial) or Trial(self.skill, Terms(tier=self.tier))

    @property
    def attacker(self) -> Character:
        """They can always pay for the Experience that the form offers."""
        hope = self.rules.price(INVOKE).cost
        return Character(
            "You", skills={"Attack": self.trial.skill}, experiences=("yes",), hope=hope
        )

    @property
    def threat(self) -> Fraction:
        return tiers.enemy_hit_chance(self.trial.terms.tier or 0, self.rules)

    @action
    def preview(self, trial: Trial) -> None:
        self.rules.tier(trial.terms.tier or 0)
        self.context.remember(trial)
