"""Adding to, changing and removing from a sheet's weapons, spells and the like."""

from pyrules.errors import RulesError
from pyrules.names import Named, named


def saved(items: tuple[Named, ...], item: Named, was: str = "") -> tuple[Named, ...]:
    """`items`, with `item` in place of the one that `was` so named, or else added at the end."""
    if item.name != was and any(each.name == item.name for each in items):
        raise RulesError(
            f"There is already a “{item.name}” here. Give this one another name.", "name"
        )
    if not was:
        return (*items, item)
    old = named(items, was)
    return tuple(item if each is old else each for each in items)


def without(items: tuple[Named, ...], name: str) -> tuple[Named, ...]:
    old = named(items, name)
    return tuple(each for each in items if each is not old)


def unused_name(items: tuple[Named, ...], name: str) -> str:
    taken = {each.name for each in items}
    candidates = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in candidates if each not in taken)
