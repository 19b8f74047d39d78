"""Story clocks: something that will happen once its segments are filled."""

from dataclasses import dataclass, replace
from typing import Annotated

from pyrules.duration import Duration
from pyrules.errors import within
from pyrules.events import Event, Outcome
from pyrules.tables import Span

SEGMENTS = Span(2, 12)
RULE = "house/rests#clocks"


@dataclass(frozen=True)
class StoryClock:
    """One that is `nightly` fills a segment at each long rest."""

    name: str
    segments: Annotated[int, SEGMENTS] = 6
    filled: Annotated[int, Span(0, SEGMENTS.high)] = 0
    nightly: bool = False

    @property
    def has_struck(self) -> bool:
        return self.filled >= self.segments


def tick(clock: StoryClock, by: int) -> Outcome[StoryClock]:
    """
    >>> tick(StoryClock("The siege", 4, 3), 1).events[0].title
    'The siege: time is up'
    """
    clock = replace(clock, filled=within(clock.filled + by, 0, clock.segments, "This clock"))
    news = "time is up" if clock.has_struck else f"{clock.filled} of {clock.segments}"
    event = Event(f"{clock.name}: {news}", rule=RULE, audience="game master")
    return Outcome(clock, [replace(event, tone="dire") if clock.has_struck else event])


def pass_time(clock: StoryClock, duration: Duration) -> Outcome[StoryClock]:
    nights = min(duration.nights, clock.segments - clock.filled)
    return tick(clock, nights) if clock.nightly and nights > 0 else Outcome(clock, ())
