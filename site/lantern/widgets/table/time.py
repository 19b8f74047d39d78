"""The one control that lets time pass, on a sheet and on the game master's screen."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Part, Whole, action
from lantern.widgets.table.characters import CharacterWidget
from pyrules.duration import MOST_UNITS, NIGHT, Duration, Unit
from pyrules.events import Outcome
from pyrules.tables import Span

Sheet = TypeVar("Sheet", bound=CharacterWidget[Any, Any])


@memo("lapse")
@dataclass(frozen=True)
class Lapse:
    """The time that is about to pass, as it stands in the form."""

    unit: Unit = "night"
    count: Annotated[int, Span(1, MOST_UNITS)] = 1

    @property
    def duration(self) -> Duration:
        return NIGHT if self.unit == "night" else Duration(self.count, self.unit)


@memo("passed")
@dataclass(frozen=True)
class Passed:
    """Says that the result on show is of time passing, and not of a nudge."""

    hours: int


class Clock(Part[Whole], Generic[Whole]):
    """The part `time` of a widget, whose `panels` must hold `Lapse`."""

    @property
    def lapse(self) -> Lapse | None:
        return self.context.memo(Lapse)

    @action
    def open(self) -> None:
        self.widget.dismiss()
        self.preview(Lapse())
        self.context.effects.focus = ".dock .primary"

    @action
    def preview(self, lapse: Lapse) -> None:
        self.context.remember(lapse)


class TimePassing(Clock[Sheet], Generic[Sheet]):
    """The clock at the head of a sheet."""

    @property
    def matters(self) -> bool:
        """Whether time can do anything to this character. If not, the control is left out."""
        return True

    @property
    def has_passed(self) -> bool:
        return self.widget.offered(Passed) is not None

    def outcome(self, duration: Duration) -> Outcome[Any]:
        """The game's rule for time, with whatever else its form has asked."""
        raise NotImplementedError

    @action
    def let_pass(self, lapse: Lapse) -> None:
        self.widget.change(self.outcome(lapse.duration))
        self.context.offer(Passed(lapse.duration.hours))
