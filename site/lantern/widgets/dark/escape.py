from dataclasses import dataclass
from fractions import Fraction

from lantern.widgets.core.options import table_options
from lantern.widgets.core.widget import Widget
from pyrules.dark import escape_chance
from pyrules.dark.options import Options


@dataclass
class Escape(Widget):
    """The chance of escaping a whole chase with each number of dice, on this table's track."""

    @property
    def spaces(self) -> int:
        return table_options(self.play, Options).tracker_spaces

    @property
    def chances(self) -> dict[int, Fraction]:
        return {pool: escape_chance(pool, self.spaces) for pool in range(1, 5)}


WIDGET = Escape
