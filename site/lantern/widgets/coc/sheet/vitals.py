from dataclasses import dataclass
from typing import Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.health.care import CaringClock
from lantern.widgets.core.widget import action, part
from lantern.widgets.sheets.portrait import Choosing, Portrait
from lantern.widgets.table.time import Lapse, TimePassing
from pyrules.coc.health import by_hand
from pyrules.coc.sheet.character import Character
from pyrules.coc.time import pass_time
from pyrules.duration import Duration
from pyrules.events import Outcome


class Time(CaringClock[InvestigatorWidget], TimePassing[InvestigatorWidget]):
    def outcome(self, duration: Duration) -> Outcome[Character]:
        self.note_care()
        return pass_time(self.dice, self.widget.who, duration, self.care, self.widget.rules)


@dataclass
class Vitals(InvestigatorWidget):
    """An investigator's name and conditions, plus and minus on their numbers, and Time passes."""

    panels = (Choosing, Lapse)

    @part
    def time(self) -> Time:
        return Time(self)

    @part
    def portrait(self) -> Portrait:
        return Portrait(self)

    @action
    def adjust(self, pool: Literal["HP", "Sanity", "Luck", "MP"], by: int) -> None:
        if pool == "HP" and by > 0 and self.who.body.dead:
            self.confirm(
                f"{self.who.name} is dead, and no rule brings back the dead.", "Bring them back"
            )
        self.change(by_hand.adjust(self.who, pool, by))
