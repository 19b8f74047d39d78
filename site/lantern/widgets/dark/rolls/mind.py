from dataclasses import dataclass
from fractions import Fraction

from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import InvestigatorWidget
from pyrules.dark import mind


@dataclass
class Mind(InvestigatorWidget):
    """The Insanity roll, and suppressing knowledge."""

    @property
    def rise(self) -> Fraction:
        return mind.rise_chance(self.who, self.rules)

    @property
    def relief(self) -> Fraction | None:
        return mind.relief_chance(self.who, self.rules) if mind.may_suppress(self.who) else None

    @action
    def roll(self) -> None:
        self.change(mind.insanity_roll(self.dice, self.who, self.rules))

    @action
    def suppress(self) -> None:
        self.change(mind.suppress(self.dice, self.who, self.rules))
