from dataclasses import dataclass, replace
from typing import Any, Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import Prose
from lantern.widgets.core.widget import action
from pyrules.coc.sheet.money import Wealth, wealth_of


@dataclass
class Backstory(InvestigatorWidget):
    """An investigator's backstory, money, gear and notes, saved as they are typed."""

    @property
    def wealth(self) -> Wealth:
        return wealth_of(self.who)

    @action
    def write(
        self, part: Literal["cash", "assets", "gear", "notes", "key_connection"], text: Prose = ""
    ) -> None:
        change: dict[str, Any] = {part: text}
        self.keep(replace(self.who, **change))

    @action
    def write_backstory(self, heading: str, text: Prose = "") -> None:
        self.keep(replace(self.who, backstory={**self.who.backstory, heading: text}))
