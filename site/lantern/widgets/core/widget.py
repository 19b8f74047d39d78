"""The base of every widget, and how a widget is found by its name."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import Any, ClassVar, Self, TypeVar

from lantern.widgets.core import forms, journal
from lantern.widgets.core.games import GAMES
from lantern.widgets.core.play import Play
from lantern.widgets.core.store import Store
from pyrules import RulesError
from pyrules.dice import Dice

Action = TypeVar("Action", bound=Callable[..., None])

_PACKAGE = "lantern.widgets"


def action(method: Action) -> Action:
    """Let a form or a button call this method. Its annotations say how to read the fields."""
    vars(method)["is_action"] = True
    return method


@dataclass
class Widget:
    """A widget's fields are the options of its block, and its docstring is its description.

    An action changes records and tells events. A fresh instance then draws the result, with the
    template beside its module, so properties may be cached.
    """

    play: Play = field(repr=False)

    # Memos that are waiting on a choice, dropped when the reader closes the result.
    pending: ClassVar[tuple[type, ...]] = ()

    @classmethod
    def options(cls) -> dict[str, tuple[Any, Any]]:
        """The annotation and default of each option."""
        shape: Any = cls
        return {name: each for name, each in forms.parameters(shape).items() if name != "play"}

    @classmethod
    def create(cls, play: Play, options: Mapping[str, str]) -> Self:
        shapes = cls.options()
        values = {name: forms.read(shapes[name][0], text, name) for name, text in options.items()}
        return cls(play, **values)

    @classmethod
    def template(cls) -> str:
        return cls.__module__.removeprefix(f"{_PACKAGE}.").replace(".", "/") + ".html"

    @property
    def dice(self) -> Dice:
        return self.play.dice

    @property
    def store(self) -> Store:
        return self.play.store

    @property
    def result(self) -> journal.Entry | None:
        """What this widget last reported."""
        return self.play.memo(journal.Entry)

    @property
    def undone(self) -> journal.Undone | None:
        return self.play.memo(journal.Undone)

    @property
    def can_overrule(self) -> bool:
        """A board that says so has an action `overrule`, to set aside a roll of its result."""
        return False

    def typed(self, shape: Any, name: str) -> Any:
        """Read a field whose name is only known at run time, as an annotation would."""
        return forms.read(shape, self.play.form.get(name, [""])[-1], name)

    def perform(self, name: str) -> None:
        method: Any = getattr(type(self), name, None)
        if not getattr(method, "is_action", False):
            raise RulesError("This button belongs to another version. Reload the page.")
        method(self, **forms.arguments(method, self.play.form))

    @action
    def undo(self, entry: int) -> None:
        journal.undo(self.play, entry)

    @action
    def dismiss(self) -> None:
        self.play.forget(journal.Entry, journal.Undone, *self.pending)


def find(name: str) -> type[Widget] | None:
    """`coc-check` is the widget of `coc/check.py`; `dice` is that of `common/dice.py`."""
    game, _, rest = name.partition("-")
    path = f"{game}.{rest}" if game in GAMES and rest else f"common.{name}"
    module = f"{_PACKAGE}.{path.replace('-', '_')}"
    if not re.fullmatch(r"[a-z][a-z0-9-]*", name) or find_spec(module) is None:
        return None
    return getattr(import_module(module), "WIDGET", None)
