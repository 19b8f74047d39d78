"""A stand-in is the game master's copy of somebody, with only what a board needs to know."""

from collections.abc import Iterable
from typing import TypeVar

Who = TypeVar("Who")


def only(who: Who, permitted: Iterable[str]) -> Who:
    """A copy that has the `permitted` fields, and every other at its default."""
    return type(who)(**{name: getattr(who, name) for name in permitted})
