from dataclasses import dataclass
from typing import Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules.coc.health.healing import first_aid
from pyrules.coc.time import hour_of_medicine


@memo("healers")
@dataclass(frozen=True)
class Healers:
    healer: Skill | None = None
    helper: Skill | None = None


@dataclass
class Healing(InvestigatorWidget):
    """Treats an investigator with First Aid or Medicine."""

    numbers = ("HP", "Max HP", "CON")

    @property
    def last(self) -> Healers:
        return self.context.memo(Healers) or Healers()

    @action
    def treat(self, skill: Literal["First Aid", "Medicine"], typed: Healers, late: bool) -> None:
        self.context.remember(typed)
        healers = [typed.healer] if typed.helper is None else [typed.healer, typed.helper]
        if skill == "First Aid":
            self.change(first_aid(self.dice, self.who, healers))
        else:
            self.change(hour_of_medicine(self.dice, self.who, healers, late, self.rules))
