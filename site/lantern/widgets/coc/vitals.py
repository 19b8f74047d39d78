from dataclasses import dataclass
from typing import Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc.wounds import collapse
from pyrules.events import Event


@dataclass
class Vitals(InvestigatorWidget):
    """An investigator's name and conditions, with plus and minus on HP, Sanity, Luck and MP."""

    @action
    def adjust(self, pool: Literal["HP", "Sanity", "Luck", "MP"], by: int) -> None:
        who = self.who
        before = who.value(pool)
        # Magic points may be held above their maximum, though they do not come back to there.
        most = {"HP": who.max_hp, "Sanity": who.max_sanity, "Luck": 99, "MP": 999}[pool]
        if before + by < 0 or (by > 0 and before + by > most):
            raise RulesError(f"{pool} runs from 0 to {most}. The Edit tab can set any number.")
        who = who.with_value(pool, before + by)
        self.play.tell(Event(f"{pool} {before + by}", f"Changed by hand from {before}."))
        if pool == "HP" and who.hp == 0:
            who = self.play.apply(collapse(who))
        elif pool == "HP" and before == 0:
            who = who.with_body(unconscious=False, dying=False, stabilised=False)
        self.keep(who)


WIDGET = Vitals
