"""Everything that one tap on one widget can reach."""

from dataclasses import dataclass, field
from typing import TypeVar

from lantern.widgets.core.forms import Form
from lantern.widgets.core.memos import Memos
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import FIRST_CAMPAIGN, Store
from pyrules.dice import Dice, Scripted
from pyrules.events import Event, Outcome

T = TypeVar("T")


@dataclass
class Effects:
    """What the shell is asked to do besides drawing.

    `go` is a page's address, `focus` a selector, and `announce` words for a screen reader.
    `fragment` replaces what follows the # in the address. `restored` says that a whole backup came in.
    `campaign` is the id of one to switch to.
    """

    go: str = ""
    focus: str = ""
    announce: str = ""
    fragment: str = ""
    restored: bool = False
    campaign: str = ""


@dataclass
class TapContext:
    """`id` names this copy of the widget. `now` is the reader's local time, in ISO form.

    `who` is the name that the log gives to this tap, and `campaign` the id of the open one.
    """

    id: str
    store: Store
    site: Site
    now: str = ""
    form: Form = field(default_factory=dict)
    dice: Dice = field(default_factory=lambda: Scripted(()))
    who: str = ""
    events: list[Event] = field(default_factory=list)
    offers: list[object] = field(default_factory=list)
    effects: Effects = field(default_factory=Effects)
    campaign: str = FIRST_CAMPAIGN
    has_undone: bool = False
    memos: Memos = field(init=False)

    def tell(self, *events: Event) -> None:
        """Report what happened. A tap that reports something is logged, and can be undone."""
        self.events += events

    def apply(self, outcome: Outcome[T]) -> T:
        """Report an outcome's events and give its state."""
        self.tell(*outcome.events)
        return outcome.state

    def offer(self, value: object) -> None:
        """Leave a choice open beside this tap's result. It lapses when the result does."""
        self.offers.append(value)

    def memo(self, shape: type[T]) -> T | None:
        return self.memos.get(shape)

    def remember(self, value: object) -> None:
        self.memos.put(value)

    def forget(self, *shapes: type) -> None:
        self.memos.forget(*shapes)
