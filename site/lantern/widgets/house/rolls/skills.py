from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from lantern.widgets.house.rolls.roll import Setup
from pyrules.house.rolls.terms import Terms
from pyrules.house.sheet.skill_lines import line_of
from pyrules.house.sheet.skills import PILOT, REPAIRS, TARGETING


@dataclass
class Skills(SheetWidget):
    """Every characteristic and skill of a house game character, each rolled in two taps."""

    panels = (Setup,)
    line_of = staticmethod(line_of)
    linkable = (PILOT, TARGETING, *REPAIRS)

    @property
    def setup(self) -> Setup | None:
        return self.context.memo(Setup)

    @action
    def choose(self, name: str) -> None:
        self.dismiss()
        self.preview(Setup(name, Terms(tier=1 if name == TARGETING else None)))
        self.context.effects.focus = ".dock .primary"

    @action
    def preview(self, setup: Setup) -> None:
        self.context.remember(setup)

    @action
    def roll(self, setup: Setup) -> None:
        self.roll_named(setup.name, setup.terms)
