from dataclasses import dataclass
from math import cos, sin, tau
from typing import Annotated

from lantern.widgets.core.widget import Widget, action
from lantern.widgets.house.records import CLOCKS
from pyrules.events import Event
from pyrules.house.gm.clocks import SEGMENTS, StoryClock, tick

_RADIUS = 19


@dataclass
class Clocks(Widget):
    """The GM's story clocks, which fill by hand or night by night."""

    @property
    def clocks(self) -> dict[str, StoryClock]:
        return dict(
            sorted(self.store.all(CLOCKS).items(), key=lambda each: each[1].name.casefold())
        )

    @staticmethod
    def wedges(clock: StoryClock) -> list[str]:
        """The SVG path of each segment, clockwise from the top."""
        turns = [tau * at / clock.segments for at in range(clock.segments + 1)]
        rim = [f"{_RADIUS * sin(turn):.1f} {-_RADIUS * cos(turn):.1f}" for turn in turns]
        arc = f"A{_RADIUS} {_RADIUS} 0 0 1"
        return [f"M0 0L{rim[at]}{arc} {rim[at + 1]}z" for at in range(clock.segments)]

    @action
    def add(
        self, name: Annotated[str, 80], segments: Annotated[int, SEGMENTS], nightly: bool
    ) -> None:
        self.store.add(CLOCKS, StoryClock(name, segments, 0, nightly))
        self.context.tell(Event(f"Set a clock: {name}", audience="game master"))

    @action
    def move(self, id: str, by: int) -> None:
        self.store.put(CLOCKS, id, self.context.apply(tick(self.store.need(CLOCKS, id), by)))

    @action
    def remove(self, id: str) -> None:
        name = self.store.need(CLOCKS, id).name
        self.store.delete(CLOCKS, id)
        self.context.tell(Event(f"Removed a clock: {name}", audience="game master"))
