from dataclasses import dataclass

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from lantern.widgets.house.health.resting import RestForm, own_form, spend_own_time
from pyrules.duration import NIGHT, Duration
from pyrules.house.health.picks import Length
from pyrules.house.health.time import HOUR


@memo("pause")
@dataclass(frozen=True)
class Pause:
    length: Length = "short"

    @property
    def duration(self) -> Duration:
        return NIGHT if self.length == "long" else HOUR


@dataclass
class Rest(SheetWidget):
    """One character's short or long rest, with their picks."""

    @property
    def pause(self) -> Pause:
        return self.context.memo(Pause) or Pause()

    @property
    def form(self) -> RestForm:
        return own_form(self, self.pause.duration)

    @action
    def preview(self, pause: Pause) -> None:
        self.context.remember(pause)

    @action
    def rest(self, pause: Pause) -> None:
        form = own_form(self, pause.duration)
        self.change(spend_own_time(self, form, form.read(self.context.form)))
