"""Everything that one tap on one widget can reach."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from lantern.widgets.core.forms import Form
from lantern.widgets.core.games import Site
from lantern.widgets.core.store import Store
from pyrules import plain
from pyrules.dice import Dice, Scripted
from pyrules.events import Event, Outcome

T = TypeVar("T")

SCRATCH = "scratch/"


@dataclass
class Play:
    """`id` names this copy of the widget. `now` is the reader's local time, in ISO form.

    `who` is the name that the log gives to this tap. `effects` asks the shell to do something
    besides drawing: `go` to a page, `focus` a selector, or `download` a file.
    """

    id: str
    store: Store
    site: Site = field(default_factory=Site)
    now: str = ""
    form: Form = field(default_factory=dict)
    dice: Dice = field(default_factory=lambda: Scripted(()))
    who: str = ""
    events: list[Event] = field(default_factory=list)
    effects: dict[str, Any] = field(default_factory=dict)

    def tell(self, *events: Event) -> None:
        """Report what happened. A tap that reports something is logged, and can be undone."""
        self.events += events

    def apply(self, outcome: Outcome[T]) -> T:
        """Report an outcome's events and give its state."""
        self.tell(*outcome.events)
        return outcome.state

    def memo(self, shape: type[T]) -> T | None:
        """What this widget last remembered of a shape: a pending roll, say, or a form's values."""
        try:
            return plain.load(shape, self._memos[shape.__name__])
        except (KeyError, plain.Malformed):
            return None

    def remember(self, value: object) -> None:
        self._memos[type(value).__name__] = plain.dump(value)
        self._keep_memos()

    def forget(self, *shapes: type) -> None:
        for shape in shapes:
            self._memos.pop(shape.__name__, None)
        self._keep_memos()

    def reload_memos(self) -> None:
        """Read the memos again, after an undo has put back an earlier set."""
        vars(self).pop("_memos", None)

    @cached_property
    def _memos(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self.store.text(SCRATCH + self.id) or "{}"))
        except (ValueError, TypeError):
            return {}

    def _keep_memos(self) -> None:
        self.store.write(SCRATCH + self.id, json.dumps(self._memos) if self._memos else None)
