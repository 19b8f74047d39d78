from dataclasses import dataclass, replace

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.house.checks import Difficulty, Edge
from pyrules.house.rolls.terms import Terms
from pyrules.house.sheet.character import CHARACTERISTICS


@memo("setup")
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
        return self.context.memo(Setup) or Setup(self.name, Terms(self.difficulty, self.edge))

    @property
    def rollable(self) -> dict[str, str]:
        who = self.who
        names = [*who.all_skills, *CHARACTERISTICS, self.name]
        return {name: f"{name} {who.value(name)}" for name in names}

    @action
    def preview(self, setup: Setup) -> None:
        self.context.remember(setup)

    @action
    def roll(self, setup: Setup) -> None:
        self.roll_named(setup.name, setup.terms)
        # An Experience is paid for each time, so it is never left switched on.
        self.context.remember(replace(setup, terms=replace(setup.terms, experience="")))
