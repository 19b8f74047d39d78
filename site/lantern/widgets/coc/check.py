from dataclasses import dataclass, replace
from fractions import Fraction

from lantern.widgets.core.forms import Skill
from lantern.widgets.core.odds import Band, level_bands
from lantern.widgets.core.widget import Widget, action
from pyrules import RulesError
from pyrules.coc import checks
from pyrules.coc.checks import Check, Difficulty, Level


@dataclass(frozen=True)
class Setup:
    skill: Skill
    difficulty: Difficulty
    bonus: int


@dataclass
class SkillCheck(Widget):
    """A Call of Cthulhu check, with its odds, pushing and Luck."""

    name: str = "Skill"
    skill: Skill = 50
    difficulty: Difficulty = Difficulty.REGULAR
    bonus: int = 0

    pending = (Check,)
    difficulties = tuple(Difficulty)

    @property
    def setup(self) -> Setup:
        return self.play.memo(Setup) or Setup(self.skill, self.difficulty, self.bonus)

    @property
    def chance(self) -> Fraction:
        return checks.pass_chance(self.setup.skill, self.setup.difficulty, self.setup.bonus)

    @property
    def bands(self) -> list[Band]:
        odds = checks.level_odds(self.setup.skill, self.setup.difficulty, self.setup.bonus)
        return level_bands(odds, self.setup.difficulty)

    @property
    def failed(self) -> Check | None:
        return self.play.memo(Check)

    @action
    def preview(self, setup: Setup) -> None:
        self.play.remember(setup)

    @action
    def roll(self, setup: Setup) -> None:
        self.play.remember(setup)
        self.play.forget(Check)
        check = checks.check(self.dice, setup.skill, setup.difficulty, setup.bonus)
        self.play.tell(check.event(self.name))
        if not check.passed and check.level is not Level.FUMBLE:
            self.play.remember(check)

    @action
    def push(self) -> None:
        failed = self._take_failed()
        check = checks.check(self.dice, failed.skill, failed.difficulty, failed.bonus)
        self.play.tell(check.event(f"Pushed {self.name}", "coc/checks#push"))

    @action
    def spend_luck(self) -> None:
        failed = self._take_failed()
        cost = failed.luck_cost() or 0
        check = replace(failed, roll=failed.roll - cost, luck_spent=cost)
        self.play.tell(check.event(self.name, "coc/checks#luck"))

    def _take_failed(self) -> Check:
        failed = self.failed
        if failed is None:
            raise RulesError("There is no failed roll to change.")
        self.play.forget(Check)
        return failed


WIDGET = SkillCheck
