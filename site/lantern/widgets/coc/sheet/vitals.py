from dataclasses import dataclass
from typing import Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.widget import action
from pyrules.coc.health import by_hand


@dataclass
class Vitals(InvestigatorWidget):
    """An investigator's name and conditions, with plus and minus on HP, Sanity, Luck and MP."""

    @action
    def adjust(self, pool: Literal["HP", "Sanity", "Luck", "MP"], by: int) -> None:
        self.change(by_hand.adjust(self.who, pool, by))
