"""A game's part in a live table: its orders, its calls, and what players may see of its boards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from lantern.widgets.core.context import TapContext
from pyrules import plain
from pyrules.dice import Dice
from pyrules.dice.questions import SheetCall
from pyrules.events import Event, Order, Outcome

T = TypeVar("T")
Who = TypeVar("Who")
Options = TypeVar("Options")


@dataclass(frozen=True)
class Row:
    """Somebody at a board. `id` is given only for a player's character.

    `place` counts from 0 along the view's places. `out` is one who is down, caught or gone.
    """

    name: str
    id: str = ""
    note: str = ""
    place: int | None = None
    has_turn: bool = False
    out: bool = False


@dataclass(frozen=True)
class Place:
    """`note` names whatever stands in the way there."""

    name: str = ""
    note: str = ""


@dataclass(frozen=True)
class BoardView:
    """A board as every player may see it: "Fight", "Round 2", and its rows in order of play."""

    title: str
    phase: str = ""
    rows: tuple[Row, ...] = ()
    places: tuple[Place, ...] = ()


@dataclass(frozen=True)
class Origin:
    """Whose step made an upward order, and when by their clock. It may now be `taken_back`."""

    who: str
    time: str
    taken_back: bool = False


@dataclass(frozen=True)
class LiveRules(Generic[Who, Options]):
    """Orders and calls are frozen dataclasses. They travel under these names, which never change."""

    # What a board does to a sheet, and the rule that does it on the player's phone.
    orders: Mapping[str, type[Order]]
    carry_out: Callable[[Dice, Who, Any, Options], Outcome[Who]]
    # What a board asks of a sheet, and the name of the `AnswerWidget` that rolls it.
    calls: Mapping[str, type[SheetCall]]
    answer_widget: str
    # One for each kind of board. It gives None while there is no such board in play.
    views: Sequence[Callable[[TapContext], BoardView | None]] = ()
    # What a player's step does to the game master's records, and what does it on their device.
    upward: Mapping[str, type[Order]] = field(default_factory=dict)
    carry_up: Callable[[TapContext, Any, Origin], None] | None = None
    # What the players may read of one of the game master's steps. Without it, they read none.
    overheard: Callable[[TapContext], Sequence[Event]] | None = None
    # What `carry_out` plays by, if that is more than the table's options.
    rules_of: Callable[[TapContext], Options] | None = None


def name_in(kinds: Mapping[str, type], value: object) -> str:
    """The name under which an order or a call travels, or "" if it is none of these kinds."""
    return next((name for name, kind in kinds.items() if type(value) is kind), "")


def load_named(kinds: Mapping[str, type[T]], name: str, data: object) -> T:
    if name not in kinds:
        raise plain.Malformed(f"there is no such thing as {name!r:.40}.")
    return plain.load(kinds[name], data)
