"""What somebody else's table options and table edits would do to this table's, in words."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from lantern.widgets.core.site import Site
from lantern.widgets.table.game import Game
from lantern.widgets.table.options import Choices, declared_by, settings_from
from pyrules.editable import Editable, Edits


class Cell(NamedTuple):
    table: str
    row: str
    column: str


class EditsPreview(NamedTuple):
    """`coming` are the cells that would be set, and `own` those that only this table has edited."""

    coming: list[str]
    own: list[str]


def changed_options(game: Game[Any], site: Site, old: Choices | None, new: Choices) -> list[str]:
    now, then = settings_from(old or Choices(), game, site), settings_from(new, game, site)
    return [
        f"{option.title}: {option.choices[then[name]]}"
        for name, option in declared_by(game).items()
        if then[name] != now[name]
    ]


def preview_edits(old: Edits, new: Edits, tables: Mapping[str, Editable[Any]]) -> EditsPreview:
    mine, theirs = _cells(old), _cells(new)

    def worded(cell: Cell, text: str) -> str:
        columns = tables[cell.table].columns if cell.table in tables else ()
        heading = next((each.heading for each in columns if each.key == cell.column), cell.column)
        return f"{cell.row}: {heading} {text}"

    coming = [
        worded(cell, text) + (f", in place of your {mine[cell]}" if cell in mine else "")
        for cell, text in theirs.items()
        if text != mine.get(cell)
    ]
    own = [worded(cell, text) for cell, text in mine.items() if cell not in theirs]
    return EditsPreview(coming, own)


def laid_over(old: Edits, new: Edits) -> Edits:
    """Both tables' edits. Where each has edited a cell, `new` has it."""
    edits: dict[str, dict[str, dict[str, str]]] = {}
    for cell, text in (_cells(old) | _cells(new)).items():
        edits.setdefault(cell.table, {}).setdefault(cell.row, {})[cell.column] = text
    return edits


def _cells(edits: Edits) -> dict[Cell, str]:
    return {
        Cell(table, row, column): text
        for table, rows in edits.items()
        for row, cells in rows.items()
        for column, text in cells.items()
    }
