from dataclasses import dataclass, replace

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import Prose
from lantern.widgets.core.widget import action, part
from lantern.widgets.sheets.belongings import Belongings, Changing
from pyrules.coc.sheet.money import starting_cash, wealth_of


class CashAndGear(Belongings):
    money_field = "cash"
    currency = "$"

    @property
    def unwritten(self) -> str:
        return starting_cash(self.widget.who)

    @property
    def means(self) -> dict[str, str]:
        return wealth_of(self.widget.who).in_words()

    @action
    def write_assets(self, text: Prose = "") -> None:
        self.widget.keep(replace(self.widget.who, assets=text))


@dataclass
class Gear(InvestigatorWidget):
    """An investigator's cash, which adds up, and their gear, in rows."""

    panels = (Changing,)

    @part
    def belongings(self) -> CashAndGear:
        return CashAndGear(self)
