from dataclasses import dataclass
from fractions import Fraction

from lantern.widgets.core.forms import Skill
from lantern.widgets.core.odds import Band, level_bands
from lantern.widgets.core.widget import Widget, action
from pyrules.house import rolls
from pyrules.house.rolls import Difficulty, Edge


@dataclass(frozen=True)
class Setup:
    skill: Skill
    difficulty: Difficulty
    edge: Edge


@dataclass
class HouseRoll(Widget):
    """The house game's d100 roll, with Criticals, Fear, Advantage and Disadvantage."""

    name: str = "Skill"
    skill: Skill = 50
    difficulty: Difficulty = Difficulty.REGULAR
    edge: Edge = Edge.NONE

    difficulties = rolls.TASKS
    edges = tuple(Edge)

    @property
    def setup(self) -> Setup:
        return self.play.memo(Setup) or Setup(self.skill, self.difficulty, self.edge)

    @property
    def chance(self) -> Fraction:
        return rolls.pass_chance(self.setup.skill, self.setup.difficulty, self.setup.edge)

    @property
    def bands(self) -> list[Band]:
        odds = rolls.level_odds(self.setup.skill, self.setup.edge)
        return level_bands(odds, self.setup.difficulty)

    @action
    def preview(self, setup: Setup) -> None:
        self.play.remember(setup)

    @action
    def roll(self, setup: Setup) -> None:
        self.play.remember(setup)
        check = rolls.check(self.dice, setup.skill, setup.difficulty, setup.edge, label=self.name)
        self.play.tell(check.event(self.name))


WIDGET = HouseRoll
