"""When it is, in the story."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Annotated

from pyrules import RulesError
from pyrules.duration import Duration
from pyrules.tables import Span

DAWN = 7
DAYS = Span(1, 999_999)
Hour = Annotated[int, Span(0, 23)]


@dataclass(frozen=True)
class Moment:
    """`day` counts from 1. `on` is the ISO date, in a campaign that keeps our calendar."""

    day: Annotated[int, DAYS] = 1
    hour: Hour = 9
    on: str = ""

    def __post_init__(self) -> None:
        try:
            date.fromisoformat(self.on or date.min.isoformat())
        except ValueError:
            raise RulesError("Give the date as year, month and day: 1924-10-17.", "on") from None

    @property
    def date_words(self) -> str:
        if not self.on:
            return f"Day {self.day}"
        on = date.fromisoformat(self.on)
        return f"{on:%A} {on.day} {on:%B} {on.year}"

    def __str__(self) -> str:
        return f"{self.date_words}, {hour_words(self.hour)}"

    def after(self, duration: Duration) -> "Moment":
        """A night lasts until the next morning, however early it is begun."""
        hours = duration.hours
        if duration.unit == "night":
            hours = max(hours, (DAWN - self.hour) % 24 or 24)
        days, hour = divmod(self.hour + hours, 24)
        try:
            on = self.on and (date.fromisoformat(self.on) + timedelta(days)).isoformat()
        except OverflowError:
            raise RulesError("The calendar ends with the year 9999.", "count") from None
        return replace(self, day=min(self.day + days, DAYS.high), hour=hour, on=on)


def hour_words(hour: int) -> str:
    named = {0: "midnight", 12: "noon"}
    return named.get(hour) or f"{hour % 12} {'am' if hour < 12 else 'pm'}"
