from dataclasses import dataclass

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules.house.health import rests
from pyrules.house.health.rests import Length


@memo("pause")
@dataclass(frozen=True)
class Pause:
    length: Length = "short"


@dataclass
class Rest(SheetWidget):
    """One character's short or long rest, with their picks."""

    menu = staticmethod(rests.menu)
    picks = rests.PICKS

    @property
    def length(self) -> Length:
        return (self.context.memo(Pause) or Pause()).length

    @action
    def preview(self, pause: Pause) -> None:
        self.context.remember(pause)

    @action
    def rest(self, length: Length, picks: tuple[str, ...], new_day: bool) -> None:
        chosen = [name for name in picks if name]
        self.change(rests.rest(self.dice, self.who, length, chosen, self.rules, new_day=new_day))

    @action
    def be_tended(self, length: Length) -> None:
        self.change(rests.be_tended(self.dice, self.who, length, self.rules))
