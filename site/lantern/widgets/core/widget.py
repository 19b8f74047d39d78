"""The base of every widget, and of the parts that a large one is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

from lantern.widgets.core import forms, journal
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.memos import Memos
from lantern.widgets.core.stamps import unchanged
from lantern.widgets.core.store import Store
from pyrules import RulesError
from pyrules.dice import Dice
from pyrules.dice.questions import Question

T = TypeVar("T")
Action = TypeVar("Action", bound=Callable[..., None])
Whole = TypeVar("Whole", bound="Widget")
OTHER_VERSION = "This button belongs to another version. Reload the page."


def action(method: Action) -> Action:
    """Let a form or a button call this method. Its annotations say how to read the fields."""
    vars(method)["is_action"] = True
    return method


class part(cached_property[T]):  # noqa: N801
    """A `Part` that a widget holds. The action `route.add` is `add` of the part `route`."""


class Actor:
    """Something with actions. An action changes records and tells events."""

    context: TapContext

    @property
    def dice(self) -> Dice:
        return self.context.dice

    @property
    def store(self) -> Store:
        return self.context.store

    def typed(self, shape: Any, name: str) -> Any:
        """Read a field whose name is only known at run time, as an annotation would."""
        return forms.read(shape, self.context.form.get(name, [""])[-1], name)

    def typed_numbers(self, shapes: Mapping[str, Any]) -> dict[str, int]:
        """Those of the form's numbers that were filled in."""
        typed = {name: self.typed(shape, name) for name, shape in shapes.items()}
        return {name: value for name, value in typed.items() if value is not None}

    def confirm(self, warning: str, go_ahead: str) -> None:
        """Say what is about to be lost, and go on only once the reader has agreed."""
        self.dice.ask(Question("confirm", warning, {"yes": go_ahead}, "game master"))

    def perform(self, name: str) -> None:
        first, _, rest = name.partition(".")
        member: Any = getattr(type(self), first, None)
        if rest and isinstance(member, part):
            getattr(self, first).perform(rest)
        elif not rest and getattr(member, "is_action", False):
            member(self, **forms.arguments(member, self.context.form))
        else:
            raise RulesError(OTHER_VERSION)


class Part(Actor, Generic[Whole]):
    """One job of a widget that has several."""

    def __init__(self, widget: Whole) -> None:
        self.widget = widget
        self.context = widget.context


@dataclass
class Widget(Actor):
    """A widget's fields are the options of its block, and its docstring is its description.

    After an action a fresh instance draws the result, with the template beside its module, so
    properties may be cached.
    """

    context: TapContext = field(repr=False)

    # Memos of a panel that is open, which are dropped when the reader closes it.
    panels: ClassVar[tuple[type, ...]] = ()

    @classmethod
    def options(cls) -> dict[str, tuple[Any, Any]]:
        """The annotation and default of each option."""
        shape: Any = cls
        return {name: each for name, each in forms.parameters(shape).items() if name != "context"}

    @classmethod
    def create(cls, context: TapContext, options: Mapping[str, str]) -> Self:
        shapes = cls.options()
        values = {name: forms.read(shapes[name][0], text, name) for name, text in options.items()}
        widget = cls(context, **values)
        context.memos = Memos(context.store, context.id, widget.subject)
        return widget

    @property
    def id(self) -> str:
        return self.context.id

    @property
    def subject(self) -> str:
        """Whom this widget is showing, if that can change. What it remembers is theirs alone."""
        return ""

    @cached_property
    def result(self) -> journal.Entry | None:
        """What this widget last reported, until any record that it used moves on."""
        result = self.context.memo(journal.Result)
        return result.entry if result and unchanged(self.store, result.stamps) else None

    @property
    def undone(self) -> journal.Undone | None:
        undone = self.context.memo(journal.Undone)
        return undone if undone and unchanged(self.store, undone.stamps) else None

    def offered(self, shape: type[T]) -> T | None:
        """A choice that the result on show has left open."""
        return self.context.memos.get(shape, offer=True) if self.result else None

    def need_offer(self, shape: type[T]) -> T:
        if (offer := self.offered(shape)) is None:
            raise RulesError("That roll has already been settled.")
        return offer

    @action
    def undo(self, entry: int) -> None:
        journal.undo(self.context, entry)

    @action
    def dismiss(self) -> None:
        self.context.forget(journal.Result, journal.Undone, *self.panels)
        self.context.memos.forget_offers()
