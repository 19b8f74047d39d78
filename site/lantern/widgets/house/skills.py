from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import LastTake, SheetWidget
from lantern.widgets.house.roll import Setup
from pyrules.house.attempts import attempt
from pyrules.house.skills import PILOT, REPAIRS, TARGETING
from pyrules.house.terms import Terms


@dataclass
class Skills(SheetWidget):
    """Every characteristic and skill of a house game character, each rolled in two taps."""

    pending = (LastTake, Setup)
    linkable = (PILOT, TARGETING, *REPAIRS)

    @property
    def setup(self) -> Setup | None:
        return self.play.memo(Setup)

    @action
    def choose(self, name: str) -> None:
        self.dismiss()
        self.preview(Setup(name, Terms(tier=1 if name == TARGETING else None)))
        self.play.effects["focus"] = ".dock .primary"

    @action
    def preview(self, setup: Setup) -> None:
        self.play.remember(setup)

    @action
    def roll(self, setup: Setup) -> None:
        if setup.name != "CON":
            self.who.require_awake()
        self.keep(
            self.play.apply(attempt(self.dice, self.who, setup.name, self.rules, setup.terms)).who
        )


WIDGET = Skills
