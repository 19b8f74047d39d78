"""Recognise a name that somebody has typed, whatever its case, spacing and punctuation."""

import re
from collections.abc import Iterable
from typing import Protocol, TypeVar

from pyrules.errors import RulesError

_NOT_A_LETTER = re.compile(r"[\W_]+")


def squeezed(name: str) -> str:
    return _NOT_A_LETTER.sub("", name).casefold()


def matching(typed: str, names: Iterable[str]) -> str | None:
    """The one of `names` that was meant: by its whole name, or else by the part in brackets.

    >>> names = ("Spot Hidden", "Melee (Sword)", "Lore (Ships)", "Pilot (Ships)")
    >>> [matching(typed, names) for typed in ("spot-hidden", "sword", "ships", "Dowsing")]
    ['Spot Hidden', 'Melee (Sword)', None, None]
    """
    choices, wanted = list(dict.fromkeys(names)), squeezed(typed)
    if typed in choices:
        return typed
    whole = [name for name in choices if squeezed(name) == wanted]
    found = whole[:1] or [name for name in choices if squeezed(name.partition("(")[2]) == wanted]
    return found[0] if wanted and len(found) == 1 else None


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_Named)


def named(items: tuple[Named, ...], name: str) -> Named:
    """A weapon or a spell, say. No two of a kind on one sheet share a name."""
    for item in items:
        if item.name == name:
            return item
    raise RulesError(f"“{name}” is no longer on this sheet.")


def swapped(items: tuple[Named, ...], item: Named) -> tuple[Named, ...]:
    """`items`, with `item` in place of the one that has its name."""
    return tuple(item if each.name == item.name else each for each in items)
