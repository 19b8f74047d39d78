"""Gear is text, with a row to a line: "Candles ×6". A change rewrites its own line, and no other."""

import re
from collections import Counter
from typing import NamedTuple
from zlib import crc32

from pyrules.errors import RulesError

MOST = 9_999

_COUNT_LAST = re.compile(r"(?:×\s?|\s[xX])([0-9]{1,4})$")
_COUNT_FIRST = re.compile(r"([0-9]{1,4})\s?(?:×\s?|[xX]\s)(?=[^\W\d])")
_BULLET = re.compile(r"[-*•]\s+")
# Up to a comma or a semicolon that is neither in brackets nor in a number.
_LISTED = re.compile(r"(?:\([^()]*\)|(?<=\d),(?=\d)|[^,;])+")


class Item(NamedTuple):
    name: str
    quantity: int = 1

    def __str__(self) -> str:
        plain = self.quantity == 1 and read(self.name).quantity == 1
        return self.name if plain else f"{self.name} ×{self.quantity}"


def read(line: str) -> Item:
    """
    >>> read("Candles x6"), read("2 × Rope"), read("Plank, 2x4")
    (Item(name='Candles', quantity=6), Item(name='Rope', quantity=2), Item(name='Plank, 2x4', quantity=1))
    """
    line = line.strip()
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    last = _COUNT_LAST.search(line)
    if last and (name := line[: last.start()].rstrip()) and not _is_a_size(line, last.start()):
        return Item(name, int(last[1]))
    if first := _COUNT_FIRST.match(line):
        return Item(line[first.end() :], int(first[1]))
    return Item(line)


def items(gear: str) -> dict[str, Item]:
    """By an id that stays the same while an item is counted, and while others come and go."""
    return {id: item for id, (_, item) in _rows(gear).items()}


def find(gear: str, id: str) -> Item:
    if (item := items(gear).get(id)) is None:
        raise RulesError("That is no longer on this sheet.")
    return item


def added(gear: str, item: Item) -> str:
    """More of something that is already carried joins its row."""
    for id, held in items(gear).items():
        if held.name.casefold() == item.name.casefold():
            return replaced(gear, id, held._replace(quantity=held.quantity + item.quantity))
    return f"{gear.rstrip()}\n{_line(item)}" if gear.strip() else _line(item)


def replaced(gear: str, id: str, *others: Item) -> str:
    """With `others` in place of that item. With none, it is removed."""
    find(gear, id)
    lines, (number, _) = gear.split("\n"), _rows(gear)[id]
    lines[number : number + 1] = map(_line, others)
    return "\n".join(lines)


def pieces(item: Item) -> list[Item]:
    """The things in a list that was typed on one line.

    >>> [each.name for each in pieces(Item("Rope; a tin (flint, steel), $1,000 bond"))]
    ['Rope', 'a tin (flint, steel)', '$1,000 bond']
    """
    return [read(each) for each in _LISTED.findall(str(item)) if each.strip()]


def _rows(gear: str) -> dict[str, tuple[int, Item]]:
    rows, seen = {}, Counter[int]()
    for number, line in enumerate(gear.split("\n")):
        if line.strip():
            item = read(line)
            checksum = crc32(item.name.encode(errors="replace"))
            seen[checksum] += 1
            rows[f"{checksum:08x}-{seen[checksum]}"] = number, item
    return rows


def _is_a_size(line: str, at: int) -> bool:
    """As in "Plates 4×5", where the sign has a figure hard against it."""
    return line[at] == "×" and line[at - 1].isdigit()


def _line(item: Item) -> str:
    if not 0 <= item.quantity <= MOST:
        raise RulesError("There are none left." if item.quantity < 0 else f"The most is {MOST:,}.")
    return str(item._replace(name=" ".join(item.name.split())))
