from fractions import Fraction

import pytest

from pyrules.dice import Scripted
from pyrules.house.checks import Difficulty, Edge, Level, check, level_odds


@pytest.mark.parametrize(
    ("skill", "roll", "level"),
    [
        (60, 4, Level.CRITICAL),
        (1, 5, Level.CRITICAL),
        (60, 6, Level.EXTREME),
        (45, 9, Level.EXTREME),
        (45, 10, Level.HARD),
        (45, 22, Level.HARD),
        (45, 23, Level.REGULAR),
        (45, 46, Level.FAILURE),
        (99, 89, Level.REGULAR),
        (99, 90, Level.FEAR),
        (60, 92, Level.FEAR),
    ],
)
def test_the_bands_overrule_the_skill(skill, roll, level):
    assert check(Scripted([roll]), skill).level is level


def test_a_task_needs_its_level():
    assert not check(Scripted([31]), 60, Difficulty.HARD).passed
    assert check(Scripted([30]), 60, Difficulty.HARD).passed


@pytest.mark.parametrize(("edge", "roll"), [(Edge.ADVANTAGE, 12), (Edge.DISADVANTAGE, 95)])
def test_an_edge_keeps_one_of_two_whole_rolls(edge, roll):
    assert check(Scripted([95, 12]), 50, edge=edge).roll == roll


@pytest.mark.parametrize(
    ("edge", "critical", "fear"),
    [
        (Edge.NONE, "5", "11"),
        (Edge.ADVANTAGE, "9.75", "1.21"),
        (Edge.DISADVANTAGE, "0.25", "20.79"),
    ],
)
def test_the_odds_of_hope_and_fear(edge, critical, fear):
    odds = level_odds(50, edge)
    assert (odds[Level.CRITICAL] * 100, odds[Level.FEAR] * 100) == (
        Fraction(critical),
        Fraction(fear),
    )
