"""A stretch of game time, as every game's rule for time passing takes it."""

from dataclasses import dataclass
from typing import Literal

from pyrules.errors import within
from pyrules.wording import counted

Unit = Literal["hours", "night", "days", "weeks"]
MOST_UNITS = 999
_HOURS = {"hours": 1, "night": 8, "days": 24, "weeks": 7 * 24}


@dataclass(frozen=True)
class Duration:
    """
    >>> [(each.hours, each.nights) for each in (Duration(5, "hours"), NIGHT, Duration(2, "weeks"))]
    [(5, 0), (8, 1), (336, 14)]
    """

    count: int
    unit: Unit

    def __post_init__(self) -> None:
        within(self.count, 1, 1 if self.unit == "night" else MOST_UNITS, "The time", "count")

    @property
    def hours(self) -> int:
        return self.count * _HOURS[self.unit]

    @property
    def nights(self) -> int:
        """The nights' sleep in it, each of which begins a new day."""
        return 1 if self.unit == "night" else self.hours // 24

    def __str__(self) -> str:
        return "a night" if self.unit == "night" else counted(self.count, self.unit[:-1])


NIGHT = Duration(1, "night")
