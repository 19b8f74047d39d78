"""The way out when a stored record stops a widget: find the record, and offer to set it aside."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.memos import Memos
from lantern.widgets.core.stamps import fields_of
from lantern.widgets.core.store import SCRATCH, Store
from pyrules import RulesError
from pyrules.events import Event

SET_ASIDE = "set_aside"
# How many records a failed action offers to set aside.
MOST_NAMED = 6


class Suspect(NamedTuple):
    """A record, and what a reader would call it."""

    key: str
    name: str


def suspects(store: Store) -> list[Suspect]:
    """The stored records that a failed tap had read, the likeliest first.

    Memos cost nothing to lose. After them, the last to be read was the nearest to the fault.
    """
    memos = [key for key in store.keys_read if key.startswith(SCRATCH)]
    others = [key for key, kind in reversed(store.types.items()) if not kind.expendable]
    keys = dict.fromkeys(memos + others)
    return [Suspect(key, _name(store, key)) for key in keys if store.held(key)]


def culprit(store: Store, works: Callable[[Store], bool]) -> Suspect | None:
    """Leave out more and more of the suspects, and give the one without which it first `works`."""
    lineup = suspects(store)

    def works_without(last: int) -> bool:
        return works(store.without({each.key for each in lineup[: last + 1]}))

    index = bisect_left(range(len(lineup)), True, key=works_without)
    return lineup[index] if index < len(lineup) else None


def set_aside(context: TapContext) -> None:
    """The one action that needs no widget, since making the widget may be what fails."""
    store, key = context.store, context.form.get("key", [""])[-1]
    if not key or store.text(key) is None:
        raise RulesError("That has already been dealt with.")
    store.set_aside(key)
    context.memos = Memos(store, context.id, "")
    if not key.startswith(SCRATCH):
        context.tell(Event("Set aside", "It is kept on this device, and goes into every backup."))


def _name(store: Store, key: str) -> str:
    if key.startswith(SCRATCH):
        return "what this panel remembers"
    title, name = store.types[key].title, fields_of(store.held(key)).get("name")
    return f"the {title} “{name!s:.60}”" if name else f"the {title}"
