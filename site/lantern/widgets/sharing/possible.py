"""Refuse a record of the right shape whose values cannot be. Its own type has checked its spans."""

from collections.abc import Iterator
from typing import Any

from lantern.widgets.core.store import Unreadable
from lantern.widgets.sharing.refs import RecordRef
from pyrules import RulesError, plain

LARGEST = 1_000_000

# The fields in which nothing is below zero, in any game.
_SCORES = {"characteristics", "skills"}


def check_numbers(ref: RecordRef, value: Any) -> None:
    for path, number in _numbers(plain.dump(value), ()):
        least = 0 if _SCORES.intersection(path) else -LARGEST
        if not least <= number <= LARGEST:
            raise _impossible(ref, f"{path[-1]:.60} is {number!s:.20}")


def check_sums(ref: RecordRef, value: Any) -> None:
    """Everything that a sheet works out for itself must come to something."""
    for who in ref.people_in(value):
        for name in (name for name, each in vars(type(who)).items() if isinstance(each, property)):
            try:
                getattr(who, name)
            except (RulesError, ArithmeticError, LookupError, ValueError):
                what = name.replace("_", " ")
                raise _impossible(
                    ref, f"the {what} of {who.name:.60} cannot be worked out"
                ) from None


def _numbers(data: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], int]]:
    if isinstance(data, dict):
        for name, item in data.items():
            yield from _numbers(item, (*path, name))
    elif isinstance(data, list):
        for item in data:
            yield from _numbers(item, path)
    elif isinstance(data, int):
        yield path, data


def _impossible(ref: RecordRef, cause: str) -> Unreadable:
    return Unreadable(f"This {ref.type.title} holds impossible numbers: {cause}.")
