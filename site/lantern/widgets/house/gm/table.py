from dataclasses import dataclass
from typing import Any, NamedTuple

from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import HouseWidget
from lantern.widgets.house.records import GM_BOARDS, TABLE_EDITS, TableEdits
from pyrules import RulesError
from pyrules.dice.notation import parse
from pyrules.editable import Cells, Column, Editable
from pyrules.events import Event
from pyrules.house.checks import Edge
from pyrules.house.gm import fight
from pyrules.house.sheet.skills import skill_names
from pyrules.house.tables import EDITABLE, TIERS, WEAPONS
from pyrules.tables import Origin
from pyrules.wording import counted, listed, signed

_MARKS = {Edge.ADVANTAGE: "▲", Edge.NONE: "–", Edge.DISADVANTAGE: "▼"}


@memo("editing")
@dataclass(frozen=True)
class Editing:
    row: str


class Shown(NamedTuple):
    text: str
    rollable: bool
    edited: bool


@dataclass
class EditableTable(HouseWidget):
    """One of the house game's editable tables, by its `id`, as the site and the GM have left it."""

    id: str = "tiers"

    panels = (Editing,)
    origin = Origin.DEFAULT

    def __post_init__(self) -> None:
        if self.id not in EDITABLE:
            raise RulesError(f"The tables are {listed(EDITABLE)}.", "id")

    @property
    def table(self) -> Editable[Any]:
        return EDITABLE[self.id]

    @property
    def site_edits(self) -> Cells:
        return self.rules.layers[0].get(self.id, {})

    @property
    def edits(self) -> Cells:
        return self.rules.layers[1].get(self.id, {})

    @property
    def editing(self) -> Any:
        editing = self.context.memo(Editing)
        return editing and self.rules.rows(self.table).get(editing.row)

    def shown(self, row: Any, column: Column) -> Shown:
        value, text = getattr(row, column.key), column.show(row)
        if isinstance(value, Edge):
            text = _MARKS[value]
        elif column.key == "shift":
            text = signed(value)
        return Shown(text, _has_dice(text), column.key in self.edits.get(row.name, {}))

    @action
    def edit(self, row: str) -> None:
        self.dismiss()
        self.context.remember(Editing(row))
        self.context.effects.focus = "form .name"

    @action
    def save(self, row: str) -> None:
        """Only the cells that differ from the site's are kept, so the rest go on following it."""
        now, beneath = self.rules.row(self.table, row), self.table.edited(self.site_edits)[row]
        columns = self.table.columns
        new = now._replace(**{each.key: each.read(self.typed(str, each.key)) for each in columns})
        cells = {
            each.key: each.show(new) for each in columns if each.show(new) != each.show(beneath)
        }
        self._keep({**self.edits, row: cells})
        changes = [
            f"{each.heading} {each.show(new)}"
            for each in columns
            if each.show(new) != each.show(now)
        ]
        self.context.tell(Event(f"{row} saved", f"{', '.join(changes) or 'Nothing has changed'}."))
        if self.table is WEAPONS and new.skill not in skill_names():
            text = "Anybody who does not have it on their sheet attacks at 1%."
            self.context.tell(Event(f"{new.skill} is not a listed skill", text))

    @action
    def reset(self, row: str = "") -> None:
        if not row and self.edits:
            self.confirm(f"Your edits to {counted(len(self.edits), 'row')} will go.", "Reset it")
        self._keep({**self.edits, row: {}} if row else {})
        self.context.tell(Event(f"{row or self.table.title}: reset"))

    def _keep(self, rows: Cells) -> None:
        # The beaten of an older board are known only by their lost HP, which an edit could outgrow.
        if self.table is TIERS and (board := self.store.readable(GM_BOARDS, CURRENT)):
            self.store.put(GM_BOARDS, CURRENT, fight.with_beaten_marked(board, self.rules))
        tables = {
            **self.rules.layers[1],
            self.id: {name: cells for name, cells in rows.items() if cells},
        }
        self.store.put(
            TABLE_EDITS, CURRENT, TableEdits({id: each for id, each in tables.items() if each})
        )
        self.context.forget(Editing)


def _has_dice(text: str) -> bool:
    try:
        return any(part.dice for part in parse(text).parts)
    except RulesError:
        return False
