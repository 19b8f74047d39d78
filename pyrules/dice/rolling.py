"""Roll notation, and find its least and greatest totals."""

from math import prod
from typing import NamedTuple

from pyrules.dice.notation import MAX_THROWS, DamageBonus, Expression, Handful, Sum, parse_roll
from pyrules.dice.sources import Dice
from pyrules.events import Die
from pyrules.tables import Span


class Roll(NamedTuple):
    """A total, and every die behind it in the order thrown."""

    total: int
    dice: tuple[Die, ...]
    text: str
    label: str


def roll(dice: Dice, text: str, db: str = "0", *, label: str = "") -> Roll:
    """Roll `text`, left to right. `db` is what DB stands for; `label` says what the roll is for.

    >>> from pyrules.dice import Scripted
    >>> roll(Scripted([4, 3]), "1D6+½DB", db="+1D4").total
    5
    """
    part, bonus, typed_label = parse_roll(text, db)
    label = label or typed_label
    thrown: list[Die] = []

    def total(expression: Expression) -> int:
        if isinstance(expression, int):
            return expression
        if isinstance(expression, Handful):
            handful = _throw(dice, expression, label)
            thrown.extend(handful)
            return sum([die.face for die in handful if die.kept])
        if isinstance(expression, DamageBonus):
            return total(bonus) // (2 if expression.half else 1)
        if isinstance(expression, Sum):
            return sum(map(total, expression.terms))
        return prod(map(total, expression.factors))

    return Roll(total(part.expression), tuple(thrown), part.text, label)


def limits(text: str, db: str = "0") -> Span:
    """The least and the greatest that `text` can come to.

    >>> str(limits("(2D6+6)×5"))
    '40–90'
    """
    part, bonus, _ = parse_roll(text, db)
    return _limits(part.expression, bonus, exploding=True)


def maximum(text: str, db: str = "0") -> int:
    """What a rule means by maximum damage or loss: the best faces, with no die exploding.

    >>> maximum("1D6!+2"), limits("1D6!+2").high
    (8, 62)
    """
    part, bonus, _ = parse_roll(text, db)
    return _limits(part.expression, bonus, exploding=False).high


def _throw(dice: Dice, handful: Handful, label: str) -> list[Die]:
    faces = dice.throw(handful.count, handful.sides, label)
    latest = faces
    for _ in range(MAX_THROWS - 1) if handful.explodes else ():
        if again := latest.count(handful.sides):
            latest = dice.throw(again, handful.sides, label)
            faces += latest
    if handful.keep == handful.count:
        return [Die(handful.sides, face) for face in faces]
    ranked = sorted(range(handful.count), key=faces.__getitem__, reverse=handful.highest)
    kept = set(ranked[: handful.keep])
    return [Die(handful.sides, face, index in kept) for index, face in enumerate(faces)]


def _limits(expression: Expression, bonus: Expression, exploding: bool) -> Span:
    if isinstance(expression, int):
        return Span(expression, expression)
    if isinstance(expression, Handful):
        most = expression.most if exploding else expression.keep * expression.sides
        return Span(expression.keep, most)
    if isinstance(expression, DamageBonus):
        low, high = _limits(bonus, 0, exploding)
        return Span(low // 2, high // 2) if expression.half else Span(low, high)
    if isinstance(expression, Sum):
        spans = [_limits(term, bonus, exploding) for term in expression.terms]
        lows, highs = zip(*spans, strict=True)
        return Span(sum(lows), sum(highs))
    span = Span(1, 1)
    for factor in expression.factors:
        corners = [ours * theirs for theirs in _limits(factor, bonus, exploding) for ours in span]
        span = Span(min(corners), max(corners))
    return span
