from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.events import Event
from pyrules.house.health import stress
from pyrules.tables import Span


@dataclass
class Stress(SheetWidget):
    """The Stress check, and the breaking point."""

    @property
    def risk(self) -> Fraction:
        return stress.risk(self.who, self.rules)

    @action
    def check(self) -> None:
        self.change(stress.stress_check(self.dice, self.who, self.rules))

    @action
    def limit(self, limit: Annotated[int, Span(0, 99)] | None = None) -> None:
        self.keep(replace(self.who, stress_limit=limit))
        self.context.tell(
            Event(f"Breaking point at {self.who.threshold}", rule="house/stress#breaking")
        )
