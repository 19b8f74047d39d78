from dataclasses import dataclass
from typing import Literal

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules import RulesError
from pyrules.events import Event
from pyrules.house.wounds import collapse


@dataclass
class Vitals(SheetWidget):
    """A house game character's name and conditions, with plus and minus on their pools."""

    @action
    def adjust(
        self, pool: Literal["HP", "Hope", "Luck", "Stress", "MP", "Herbs", "Elixirs"], by: int
    ) -> None:
        who = self.who
        before = who.value(pool)
        if before + by < 0 or (by > 0 and before + by > who.most(pool)):
            raise RulesError(f"{pool} can be from 0 to {who.most(pool)}.")
        who = who.with_value(pool, before + by)
        self.play.tell(Event(f"{pool} {before + by}", f"Changed by hand from {before}."))
        if pool == "HP" and before == 0:
            who = who.with_body(unconscious=False, dying=False)
        self.keep(self.play.apply(collapse(who)) if pool == "HP" else who)


WIDGET = Vitals
