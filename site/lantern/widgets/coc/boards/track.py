"""Where everything goes in the drawing of a chase. It is 320 wide, and winds down four to a row."""

from itertools import chain, count
from textwrap import wrap
from typing import NamedTuple

from lantern.widgets.core.names import without_titles
from pyrules.coc.chase.state import Chase, Location

_COLUMNS, _STEP, _LEFT = 4, 74, 49
_ABREAST, _TOKEN = 2, 20
_BEND = 40
# A name goes under its place, in lines that fit between two places.
_LETTERS, _LINES, _LINE = 12, 3, 11


class Token(NamedTuple):
    id: str
    x: int
    y: int


class Stop(NamedTuple):
    """A location, and the point on the way in where its obstacle stands."""

    number: int
    location: Location
    x: int
    y: int
    gate: tuple[int, int]
    label: list[str]


class Drawing(NamedTuple):
    road: str
    stops: list[Stop]
    tokens: list[Token]
    height: int


def draw(chase: Chase) -> Drawing:
    """Each row is as tall as its biggest crowd. Rows that everybody has left behind are dropped."""
    crowds: dict[int, list[str]] = {}
    for id in (*chase.running("quarry"), *chase.running("pursuer")) if chase.round else ():
        crowds.setdefault(chase.lead(id).at, []).append(id)
    first = min(crowds, default=0) // _COLUMNS if len(chase.track) > 30 else 0
    stops: list[Stop] = []
    tokens, road, y = [], "", -12
    for at in range(first * _COLUMNS, len(chase.track)):
        row, column = divmod(at, _COLUMNS)
        x = _LEFT + _STEP * (_COLUMNS - 1 - column if row % 2 else column)
        if column == 0:
            biggest = max(len(crowds.get(at + each, ())) for each in range(_COLUMNS))
            y += _depth(stops[-_COLUMNS:]) + 28 + _TOKEN * max(1, -(-biggest // _ABREAST))
        if not stops:
            road, gate = f"M{x} {y}", (x - 24, y)
        elif column:
            road, gate = f"{road}H{x}", ((x + stops[-1].x) // 2, y)
        else:
            out = _BEND if row % 2 else -_BEND
            road, gate = f"{road}h{out}V{y}H{x}", (x + out, y - 14)
        stops.append(Stop(at + 1, chase.track[at], x, y, gate, _label(chase.track[at].name)))
        crowd = crowds.get(at, [])
        for index, id in enumerate(crowd):
            line, place = divmod(index, _ABREAST)
            abreast = min(_ABREAST, len(crowd) - line * _ABREAST)
            tokens.append(
                Token(id, x + (2 * place + 1 - abreast) * _TOKEN // 2, y - 21 - line * _TOKEN)
            )
    last_row = [stop for stop in stops if stop.y == y]
    return Drawing(road, stops, sorted(tokens), y + 14 + _depth(last_row))


def _label(name: str) -> list[str]:
    """A name that is too long is cut short here, and is whole in the list of the route."""
    lines = wrap(name[: 2 * _LETTERS * _LINES], _LETTERS)
    if len(lines) > _LINES:
        return [*lines[: _LINES - 1], lines[_LINES - 1][: _LETTERS - 1] + "…"]
    return lines


def _depth(row: list[Stop]) -> int:
    return _LINE * max((len(stop.label) for stop in row), default=0)


def initials(chase: Chase) -> dict[str, str]:
    """Two characters for each token, and no two alike: "Cultist 2" is C2, and "Dr Orne" is Or."""
    found: dict[str, str] = {}
    for id, who in chase.people.items():
        words = without_titles(who.name) or ["?"]
        wanted = words[0][0] + words[-1][0] if len(words) > 1 else words[0][:2]
        spares = (f"{wanted[0]}{number}" for number in count(2))
        found[id] = next(each for each in chain([wanted], spares) if each not in found.values())
    return found
