from dataclasses import dataclass
from typing import Annotated, Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.widget import action
from pyrules.coc.health import healing
from pyrules.tables import Span


@dataclass
class Healing(InvestigatorWidget):
    """Treats an investigator with First Aid or Medicine, and heals them by the day or the week."""

    numbers = ("HP", "Max HP", "CON")

    @action
    def treat(
        self,
        skill: Literal["First Aid", "Medicine"],
        healer: Skill | None,
        helper: Skill | None,
        late: bool,
    ) -> None:
        healers = [healer] if helper is None else [healer, helper]
        if skill == "First Aid":
            self.change(healing.first_aid(self.dice, self.who, healers))
        else:
            self.change(healing.medicine(self.dice, self.who, healers, late))

    @action
    def rest(self, days: Annotated[int, Span(1, 365)]) -> None:
        self.change(healing.rest(self.who, days))

    @action
    def convalesce(self, rested: bool, nursed: bool, squalid: bool) -> None:
        self.change(healing.convalesce(self.dice, self.who, rested + nursed - squalid, self.rules))
