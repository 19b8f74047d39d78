"""Tables whose cells a site or a GM may change. An edit is text, which its column must accept."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from pyrules.dice.rolling import limits
from pyrules.errors import RulesError
from pyrules.wording import listed

Row = TypeVar("Row")

# One table's edits, by row name and column key. `Edits` holds those of several, by table id.
Cells = Mapping[str, Mapping[str, str]]
Edits = Mapping[str, Cells]


class Column(NamedTuple):
    """`key` is the row's attribute. `choices` lists what `read` accepts, if that is a short list."""

    key: str
    heading: str
    read: Callable[[str], Any]
    choices: tuple[str, ...] = ()

    def show(self, row: object) -> str:
        """A row's cell, as text that `read` accepts."""
        value = getattr(row, self.key)
        return str(getattr(value, "label", value))


def number(key: str, heading: str, low: int, high: int) -> Column:
    def read(text: str) -> int:
        plain = text.strip().replace("−", "-")
        digits = plain[1:] if plain.startswith(("+", "-")) else plain
        if not (digits.isdecimal() and len(digits) < 9 and low <= int(plain) <= high):
            wanted = f"a whole number from {low} to {high}"
            raise RulesError(f"{heading} must be {wanted}, not “{text:.30}”.", key)
        return int(plain)

    return Column(key, heading, read)


def notation(key: str, heading: str, *words: str) -> Column:
    """Dice or a number, or one of `words`."""

    def read(text: str) -> str:
        text = text.strip()
        if text.lower() in words:
            return text.lower()
        try:
            # Inside a sum, so that a label after the dice is refused and not carried into rolls.
            usable = len(text) <= 40 and 0 <= limits(f"({text})+0").high <= 999
        except RulesError:
            usable = False
        if not usable or "DB" in text.upper():
            wanted = listed(["dice such as 1D6+1", "a number up to 999", *words], "or")
            raise RulesError(f"{heading} must be {wanted}, not “{text:.30}”.", key)
        return text.upper()

    return Column(key, heading, read)


def one_of(key: str, heading: str, *values: object) -> Column:
    labels = {str(getattr(value, "label", value)): value for value in values}

    def read(text: str) -> object:
        for label, value in labels.items():
            if label.casefold() == text.strip().casefold():
                return value
        raise RulesError(f"{heading} must be {listed(labels, 'or')}, not “{text:.30}”.", key)

    return Column(key, heading, read, tuple(labels))


def words(key: str, heading: str) -> Column:
    def read(text: str) -> str:
        if not 0 < len(text.strip()) <= 40:
            raise RulesError(f"{heading} must be from 1 to 40 characters long.", key)
        return text.strip()

    return Column(key, heading, read)


@dataclass(frozen=True)
class Editable(Generic[Row]):
    """Each row is a named tuple. Its `name`, and any `note`, stand under `heading` and cannot change."""

    id: str
    title: str
    heading: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]

    def edited(self, *layers: Cells) -> dict[str, Row]:
        """The rows by name, with each layer of edits laid over the last."""
        defaults: tuple[Any, ...] = self.rows
        rows = {row.name: row for row in defaults}
        columns = {column.key: column for column in self.columns}
        for layer in layers:
            for name, cells in layer.items():
                for key, text in cells.items():
                    try:
                        rows[name] = rows[name]._replace(**{key: columns[key].read(text)})
                    except (KeyError, RulesError):
                        continue  # From another version: the cell beneath shows through.
        return rows
