"""Exact odds. Outcomes are counted in whole numbers and become fractions at the very end."""

import operator
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import comb
from typing import TypeVar

from pyrules.dice.notation import MAX_THROWS, DamageBonus, Expression, Handful, Sum, parse_roll
from pyrules.errors import RulesError

T = TypeVar("T")
Ways = dict[int, int]

# Steps of arithmetic on small numbers. Sized so that a phone answers, or refuses, in a second.
_BUDGET = 600_000
_STEPS_A_FRACTION = 8


def distribution(text: str, db: str = "0") -> dict[int, Fraction]:
    """The chance of each total, lowest total first. Refuses what would take too long to count.

    >>> distribution("2D6")[7]
    Fraction(1, 6)
    """
    part, bonus, _ = parse_roll(text, db)
    counter = _Counter(bonus)
    if (
        isinstance(dice := part.expression, Handful)
        and dice.keep == dice.count
        and not dice.explodes
    ):
        return counter.plain_sum(dice)
    ways = counter.count(part.expression)
    outcomes = sum(ways.values())
    counter.spend(len(ways) * _STEPS_A_FRACTION, outcomes.bit_length())
    # Most sums are symmetrical, so half of the fractions repeat.
    chances = {count: Fraction(count, outcomes) for count in set(ways.values())}
    return {total: chances[ways[total]] for total in sorted(ways)}


class _Counter:
    """Counts the ways to each total, paying for every step before it is taken."""

    def __init__(self, bonus: Expression) -> None:
        self.bonus = bonus
        self.budget = _BUDGET

    def spend(self, steps: int, bits: int) -> None:
        self.budget -= steps * (1 + bits // 400)
        if self.budget < 0:
            raise RulesError("That has too many outcomes to count exactly. Try fewer dice.")

    def count(self, expression: Expression) -> Ways:
        if isinstance(expression, int):
            return {expression: 1}
        if isinstance(expression, Handful):
            return self.handful(expression)
        if isinstance(expression, DamageBonus):
            divisor = 2 if expression.half else 1
            return self.combine([self.bonus, divisor], operator.floordiv)
        if isinstance(expression, Sum):
            return self.combine(expression.terms, operator.add)
        return self.combine(expression.factors, operator.mul)

    def combine(self, expressions: list[Expression], join: Callable[[int, int], int]) -> Ways:
        ways = self.count(expressions[0])
        for expression in expressions[1:]:
            ways = self.pair(ways, self.count(expression), join)
        return ways

    def pair(self, ways: Ways, others: Ways, join: Callable[[int, int], int]) -> Ways:
        bits = (max(ways.values()) * max(others.values())).bit_length()
        self.spend(len(ways) * len(others), bits)
        joined: Ways = defaultdict(int)
        for other, other_ways in others.items():
            for total, total_ways in ways.items():
                joined[join(total, other)] += total_ways * other_ways
        return joined

    def exploding(self, count: int, sides: int) -> Ways:
        """The top face is thrown again and added, except on a die's last throw."""
        self.spend(MAX_THROWS * sides, MAX_THROWS * sides.bit_length())
        ways = die = {MAX_THROWS * sides: 1} | {
            tops * sides + face: sides ** (MAX_THROWS - 1 - tops)
            for tops in range(MAX_THROWS)
            for face in range(1, sides)
        }
        for _ in range(count - 1):
            ways = self.pair(ways, die, operator.add)
        return ways

    def plain_sum(self, dice: Handful) -> dict[int, Fraction]:
        """The commonest question. Its totals are in order, and its second half mirrors the first."""
        count, sides = dice.count, dice.sides
        totals = count * (sides - 1) + 1
        self.spend(count * sides + totals * _STEPS_A_FRACTION, count * sides.bit_length())
        outcomes = sides**count
        half = [Fraction(ways, outcomes) for ways in _rising(count, sides)]
        return dict(enumerate(_mirrored(half, totals), count))

    def handful(self, dice: Handful) -> Ways:
        if dice.explodes:
            return self.exploding(dice.count, dice.sides)
        bits = dice.count * dice.sides.bit_length()
        if dice.keep == dice.count:
            self.spend(dice.count * dice.sides, bits)
            return dict(enumerate(_sums(dice.count, dice.sides), dice.count))
        self.spend(dice.sides * dice.keep**2 * (dice.sides + 4) // 2, bits)
        ways = _highest(dice.count, dice.sides, dice.keep)
        return dict(enumerate(ways if dice.highest else reversed(ways), dice.keep))


def _sums(count: int, sides: int) -> list[int]:
    """Ways to each total of `count` dice, from the lowest total up."""
    return _mirrored(_rising(count, sides), count * (sides - 1) + 1)


def _mirrored(half: list[T], length: int) -> list[T]:
    return half + half[: length - len(half)][::-1]


def _rising(count: int, sides: int) -> list[int]:
    """The first half of `_sums`, as far as the likeliest total.

    These are the coefficients of (1 + x + ... + x^(sides-1))^count. Differentiating that power
    gives each coefficient from three earlier ones.
    """
    top = count * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(top // 2):
        ways.append(
            (
                (k + count) * ways[-1]
                + (k + 1 - sides - count * sides) * ways[k + 1]
                + (top + sides - k) * ways[k]
            )
            // (k + 1)
        )
    return ways[sides:]


def _highest(count: int, sides: int, keep: int) -> list[int]:
    """Ways to each total of the `keep` highest, split by the lowest face that is kept."""
    ways = [0] * (keep * (sides - 1) + 1)
    for face in range(1, sides + 1):
        for above in range(keep if face < sides else 1):
            rest = count - above
            # The other dice show `face` or less, and enough show `face` to fill the hand.
            too_few = sum(
                comb(rest, equal) * (face - 1) ** (rest - equal) for equal in range(keep - above)
            )
            weight = comb(count, above) * (face**rest - too_few)
            start = keep * (face - 1) + above
            for index, sums in enumerate(_sums(above, sides - face) if above else [1], start):
                ways[index] += weight * sums
    return ways
