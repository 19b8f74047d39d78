from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.house.health import herbs
from pyrules.house.rolls.terms import Terms


@dataclass
class Herbs(SheetWidget):
    """Search for herbs, and brew them into an elixir."""

    @action
    def work(self, terms: Terms, brew: bool) -> None:
        self.change((herbs.brew if brew else herbs.search)(self.dice, self.who, self.rules, terms))
