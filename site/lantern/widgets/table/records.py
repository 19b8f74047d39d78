"""All that one game stores. Backups and links find it here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from lantern.widgets.core.store import RecordType
from lantern.widgets.table.boards import BoardType
from lantern.widgets.table.seats import Seats
from pyrules.editable import Editable


@dataclass(frozen=True)
class Records:
    """`table_edits` travel with the table's options. They hold `tables`, edits to the `editable`."""

    seats: Seats[Any]
    boards: tuple[BoardType[Any, Any], ...]
    others: tuple[RecordType[Any], ...] = ()
    table_edits: RecordType[Any] | None = None
    editable: Mapping[str, Editable[Any]] = field(default_factory=dict)

    @property
    def shared(self) -> list[RecordType[Any]]:
        """What the share page offers, besides the table's options."""
        return [kind.record for kind in self.seats.kinds] + [board.record for board in self.boards]

    @cached_property
    def by_name(self) -> dict[str, RecordType[Any]]:
        types = [self.seats.stand_ins, *(board.record for board in self.boards), *self.others]
        types += [self.table_edits] if self.table_edits else []
        for board in self.boards:
            types += [board.kept, board.title] if board.shelf else []
        for kind in self.seats.kinds:
            types += [kind.record, kind.bin, kind.practice]
        return {each.name: each for each in types}
