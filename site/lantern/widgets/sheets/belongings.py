"""Money that adds up, and gear in rows. Both are stored as text, which is never thrown away."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from lantern.widgets.core.forms import Prose
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Part, action
from lantern.widgets.table.characters import CharacterWidget
from pyrules.events import Event
from pyrules.sheets import gear, purse
from pyrules.sheets.gear import Item
from pyrules.tables import Span

# Past this many rows, the rest are reached as text, which keeps the widget quick.
MOST_ROWS = 100
_LONGEST_TITLE = 60


@memo("changing")
@dataclass(frozen=True)
class Changing:
    """The item whose form is open."""

    id: str


class Belongings(Part[CharacterWidget[Any, Any]]):
    """The part `belongings` of a widget, whose `panels` must hold `Changing`.

    `money_field` is the field of the character that holds money, and `currency` the usual symbol.
    """

    money_field: ClassVar[str] = "money"
    currency: ClassVar[str] = ""
    most_rows = MOST_ROWS
    pieces = staticmethod(gear.pieces)

    @property
    def title(self) -> str:
        return self.money_field.capitalize()

    @property
    def money(self) -> str:
        written: str = getattr(self.widget.who, self.money_field)
        return written if written.strip() else self.unwritten

    @property
    def unwritten(self) -> str:
        """What somebody has whose sheet does not say."""
        return f"{self.currency}0"

    @property
    def carried(self) -> str:
        text: str = self.widget.who.gear
        return text

    @property
    def items(self) -> list[tuple[str, Item]]:
        return list(gear.items(self.carried).items())

    @property
    def changing(self) -> str:
        return (self.context.memo(Changing) or Changing("")).id

    @action
    def pay(self, amount: str, way: purse.Way = "set") -> None:
        had = self.money
        now, overdrawn = purse.settle(had, amount, way, self.currency)
        if overdrawn:
            warning = f"{self.widget.who.name} has {_short(had)}, which does not cover that."
            self.confirm(warning, "Go into debt")
        self._keep(Event(f"{self.title}: {_short(now)}", f"It was {_short(had)}."), money=now)

    @action
    def add(self, item: str) -> None:
        new = gear.read(item)
        self._keep(Event(f"Added {_short(new)}"), carried=gear.added(self.carried, new))

    @action
    def count(self, id: str, by: int) -> None:
        item = gear.find(self.carried, id)
        item = item._replace(quantity=item.quantity + by)
        self._replace(id, f"{_short(item.name)} ×{item.quantity}", item)

    @action
    def open(self, id: str) -> None:
        gear.find(self.carried, id)
        self.widget.dismiss()
        self.context.remember(Changing(id))
        self.context.effects.focus = ".changing .primary"

    @action
    def change(self, id: str, name: Prose, quantity: Annotated[int, Span(0, gear.MOST)]) -> None:
        item = Item(name.strip(), quantity)
        self._replace(id, f"Changed to {_short(item)}", item)

    @action
    def remove(self, id: str) -> None:
        self._replace(id, f"Removed {_short(gear.find(self.carried, id))}")

    @action
    def split(self, id: str) -> None:
        pieces = gear.pieces(gear.find(self.carried, id))
        self._replace(id, f"Split into {len(pieces)} rows", *pieces)

    @action
    def rewrite(self, money: Prose = "", carried: Prose = "") -> None:
        self._keep(Event(f"{self.title} and gear saved"), money, carried)

    def _replace(self, id: str, title: str, *items: Item) -> None:
        self._keep(Event(title), carried=gear.replaced(self.carried, id, *items))

    def _keep(self, event: Event, money: str | None = None, carried: str | None = None) -> None:
        texts = {self.money_field: money, "gear": carried}
        changes = {name: text for name, text in texts.items() if text is not None}
        self.widget.keep(replace(self.widget.who, **changes))
        self.context.tell(event)


def _short(thing: object) -> str:
    text = str(thing)
    return text if len(text) <= _LONGEST_TITLE else f"{text[:_LONGEST_TITLE]}…"
