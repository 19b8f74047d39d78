from dataclasses import dataclass, replace
from typing import Any, Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.sheet.gear import CashAndGear
from lantern.widgets.core.forms import Prose
from lantern.widgets.core.widget import action, part
from lantern.widgets.sheets.belongings import Changing


@dataclass
class Backstory(InvestigatorWidget):
    """An investigator's notes and backstory, saved as they are typed. `gear` adds cash and gear."""

    gear: bool = True

    panels = (Changing,)

    @part
    def belongings(self) -> CashAndGear:
        return CashAndGear(self)

    @action
    def write(self, part: Literal["notes", "key_connection"], text: Prose = "") -> None:
        change: dict[str, Any] = {part: text}
        self.keep(replace(self.who, **change))

    @action
    def write_backstory(self, heading: str, text: Prose = "") -> None:
        self.keep(replace(self.who, backstory={**self.who.backstory, heading: text}))
