from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.house.health import healing
from pyrules.house.rolls.terms import Terms


@dataclass
class Herbs(SheetWidget):
    """Search for herbs, and brew them into an elixir."""

    @action
    def work(self, terms: Terms, brew: bool) -> None:
        self.change(
            (healing.brew if brew else healing.search)(self.dice, self.who, self.rules, terms)
        )
