"""A clock that asks how a major wound is cared for, and remembers that for the next week."""

from typing import Generic

from lantern.widgets.core import forms
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Whole, action
from lantern.widgets.table.time import Clock, Lapse
from pyrules.coc.health.healing import Care

memo("care")(Care)


class CaringClock(Clock[Whole], Generic[Whole]):
    @property
    def care(self) -> Care:
        return self.context.memo(Care) or Care()

    @action
    def preview(self, lapse: Lapse) -> None:
        super().preview(lapse)
        self.note_care()

    def note_care(self) -> None:
        if "care" in self.context.form:
            self.context.remember(Care(**forms.arguments(Care, self.context.form)))
