from dataclasses import dataclass
from fractions import Fraction

from lantern.widgets.core.widget import Widget
from lantern.widgets.dark.game import GAME
from lantern.widgets.table.options import table_options
from pyrules.dark import escape_chance


@dataclass
class Escape(Widget):
    """The chance of escaping a whole chase with each number of dice, on this table's track."""

    @property
    def spaces(self) -> int:
        return table_options(self.context, GAME).tracker_spaces

    @property
    def chances(self) -> dict[int, Fraction]:
        return {pool: escape_chance(pool, self.spaces) for pool in range(1, 5)}
