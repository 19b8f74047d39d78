"""How a sheet has changed, value by value."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from lantern.widgets.live.records import Shift
from pyrules import plain
from pyrules.wording import listed

Who = TypeVar("Who")

_SPELLED = {"hp": "HP", "mp": "MP"}


def between(old: object, new: object, entry: int = 0) -> tuple[Shift, ...]:
    found = _differences(plain.dump(old), plain.dump(new), ())
    return tuple(Shift(path, json.dumps(was), json.dumps(now), entry) for path, was, now in found)


def joined(shifts: Iterable[Shift]) -> list[Shift]:
    """Each run of changes to one value as a single change, such as five taps on a stepper."""
    runs: list[Shift] = []
    for each in shifts:
        run = next((old for old in runs if (old.path, old.now) == (each.path, each.was)), None)
        if run:
            runs[runs.index(run)] = replace(run, now=each.now)
        else:
            runs.append(each)
    return runs


def resemble(one: Shift, other: Shift) -> bool:
    """Whether they move the same value, and if it is a number, the same way."""
    return one.path == other.path and _direction(one) == _direction(other)


def undone(who: Who, shifts: Sequence[Shift]) -> Who | None:
    """`who` without these changes. None if any of the values has moved on, or cannot go back."""
    data = plain.dump(who)
    try:
        for each in reversed(shifts):
            holder = data
            for name in each.path[:-1]:
                holder = holder[name]
            if holder[each.path[-1]] != json.loads(each.now):
                return None
            holder[each.path[-1]] = json.loads(each.was)
        return plain.load(type(who), data)
    except (LookupError, TypeError, ValueError, plain.Malformed):
        return None


def in_words(shifts: Iterable[Shift]) -> str:
    """Such as "HP from 12 to 7 and major wound"."""
    phrases = []
    for each in shifts:
        name = _SPELLED.get(each.path[-1], each.path[-1].replace("_", " "))
        phrases.append(f"{name} from {each.was} to {each.now}" if _direction(each) else name)
    return listed(dict.fromkeys(phrases)) if phrases else ""


def _differences(
    old: Any, new: Any, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for name in old:
            yield from _differences(old[name], new[name], (*path, name))
    elif old != new:
        yield path, old, new


def _direction(shift: Shift) -> int:
    """Up or down, or 0 for what is not a number."""
    was, now = json.loads(shift.was), json.loads(shift.now)
    if type(was) is type(now) is int:
        return 1 if now > was else -1
    return 0
