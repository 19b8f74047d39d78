from dataclasses import dataclass, replace

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.house.attempts import attempt
from pyrules.house.character import CHARACTERISTICS
from pyrules.house.rolls import Difficulty, Edge
from pyrules.house.terms import Terms


@dataclass(frozen=True)
class Setup:
    name: str
    terms: Terms


@dataclass
class HouseRoll(SheetWidget):
    """The house game's d100 roll of the skill `name`, with Criticals, Fear, edges and Experiences."""

    name: str = "Climb"
    difficulty: Difficulty = Difficulty.REGULAR
    edge: Edge = Edge.NONE

    @property
    def setup(self) -> Setup:
        return self.play.memo(Setup) or Setup(self.name, Terms(self.difficulty, self.edge))

    @property
    def rollable(self) -> dict[str, str]:
        who = self.who
        names = [*who.all_skills, *CHARACTERISTICS, self.name]
        return {name: f"{name} {who.value(name)}" for name in names}

    @action
    def preview(self, setup: Setup) -> None:
        self.play.remember(setup)

    @action
    def roll(self, setup: Setup) -> None:
        self.who.require_awake()
        self.keep(
            self.play.apply(attempt(self.dice, self.who, setup.name, self.rules, setup.terms)).who
        )
        # An Experience is paid for each time, so it is never left switched on.
        self.play.remember(replace(setup, terms=replace(setup.terms, experience="")))


WIDGET = HouseRoll
