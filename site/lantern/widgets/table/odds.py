"""Odds, arranged for the bar that `ui.odds` draws."""

from collections.abc import Mapping
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple, TypeVar

Level = TypeVar("Level", bound=IntEnum)


class Band(NamedTuple):
    """`tone` is critical, extreme, hard, regular, short (of the mark), failure or fumble."""

    label: str
    chance: Fraction
    tone: str


def level_bands(odds: Mapping[Level, Fraction], needed: int) -> list[Band]:
    """Bands for either percentile game's levels: 0 is a failure, and below it is worse."""
    bands = []
    for level, chance in odds.items():
        tone = "fumble" if level < 0 else "short" if 0 < level < needed else level.name.lower()
        bands.append(Band(level.name.title(), chance, tone))
    return bands
