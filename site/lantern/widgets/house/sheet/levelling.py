from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import SheetWidget
from pyrules import RulesError
from pyrules.events import Event
from pyrules.house import levelling
from pyrules.house.rolls.attempts import can_grow
from pyrules.tables import Span


@dataclass
class Levelling(SheetWidget):
    """The end of a game night: roll to grow or allot points, with what each is worth."""

    room = staticmethod(levelling.room)
    placeable = staticmethod(levelling.placeable)

    @property
    def gains(self) -> dict[str, float]:
        who = self.who
        return {
            n: float(levelling.expected_gain(who.value(n), self.rules)) for n in sorted(who.used)
        }

    @property
    def growable(self) -> list[str]:
        return [name for name in self.who.all_skills if can_grow(name)]

    @action
    def roll(self) -> None:
        self.change(levelling.roll_to_grow(self.dice, self.who, self.rules))

    @action
    def allot(self) -> None:
        points = {
            name: self.typed(Annotated[int, Span(0, 99)] | None, name) or 0
            for name in self.who.used
        }
        self.change(levelling.allot(self.dice, self.who, points))

    @action
    def end_night(self) -> None:
        if self.who.used:
            raise RulesError("Level up first. That rolls for Luck too.")
        self.change(levelling.end_night(self.dice, self.who))

    @action
    def mark(self, name: str, used: bool) -> None:
        if name not in self.growable:
            raise RulesError(f"{name} does not grow with use.", "name")
        others = tuple(each for each in self.who.used if each != name)
        self.keep(replace(self.who, used=(*others, name) if used else others))
        self.context.tell(Event(f"{name} {'counts' if used else 'does not count'} as used tonight"))
