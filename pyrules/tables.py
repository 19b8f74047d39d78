"""Tables as data. One table feeds the rule, the handbook page and the widget."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from pyrules.errors import RulesError

Row = TypeVar("Row")


class Origin(Enum):
    """Where a table or a ruling comes from."""

    HANDBOOK = "handbook rule"
    BASE_GAME = "base game"
    DEFAULT = "our default"


class Span(NamedTuple):
    """The whole numbers from `low` to `high`, both included."""

    low: int
    high: int

    def holds(self, value: int) -> bool:
        return self.low <= value <= self.high

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class Table(Generic[Row]):
    """`columns` maps each heading on the page to the row attribute shown under it."""

    id: str
    title: str
    origin: Origin
    columns: Mapping[str, str]
    rows: tuple[Row, ...]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def keys(self) -> list[object]:
        """The first column, by which `row` looks things up."""
        attribute = next(iter(self.columns.values()))
        return [getattr(row, attribute) for row in self.rows]

    def row(self, wanted: str | int) -> Row:
        """The row whose first cell is `wanted`, or is a span that holds it."""
        for key, row in zip(self.keys(), self.rows, strict=True):
            if (
                key.holds(wanted)
                if isinstance(key, Span) and isinstance(wanted, int)
                else key == wanted
            ):
                return row
        raise RulesError(f"The table “{self.title}” has no row for {wanted}.")
