from dataclasses import dataclass

from lantern.widgets.core.widget import part
from lantern.widgets.house.base import SheetWidget
from lantern.widgets.house.health.resting import RestForm, own_form, spend_own_time
from lantern.widgets.sheets.portrait import Choosing, Portrait
from lantern.widgets.table.time import Lapse, TimePassing
from pyrules.duration import Duration
from pyrules.events import Outcome
from pyrules.house.sheet.character import Character


class Time(TimePassing[SheetWidget]):
    def rest_form(self, duration: Duration) -> RestForm:
        return own_form(self.widget, duration)

    def outcome(self, duration: Duration) -> Outcome[Character]:
        form = self.rest_form(duration)
        return spend_own_time(self.widget, form, form.read_if_resting(self.context.form))


@dataclass
class Vitals(SheetWidget):
    """A house game character's name, conditions and pools, and the control that lets time pass."""

    panels = (Choosing, Lapse)

    @part
    def time(self) -> Time:
        return Time(self)

    @part
    def portrait(self) -> Portrait:
        return Portrait(self)
