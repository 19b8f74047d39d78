"""A stand-in is the game master's copy of somebody, with only what a board needs to know."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from pyrules.events import Event, Order, Outcome

Who = TypeVar("Who")


def only(who: Who, permitted: Iterable[str]) -> Who:
    """A copy that has the `permitted` fields, and every other at its default."""
    return type(who)(**{name: getattr(who, name) for name in permitted})


def ordered(outcome: Outcome[Who], order: Order) -> Outcome[Who]:
    """If this befell a stand-in, its first event carries the `order` that does the same to the sheet."""
    who: Any = outcome.state
    if not who.stand_in:
        return outcome
    first, *others = outcome.events
    return Outcome(who, [replace(first, order=order), *others])


def addressed(name: str, event: Event) -> str:
    """Their name, to head an event. One that carries an order is something to tell them."""
    return f"Tell {name}" if event.order else name
