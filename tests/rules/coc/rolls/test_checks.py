from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pyrules import RulesError
from pyrules.coc import Difficulty, Level, check
from pyrules.coc.rolls.checks import level_odds, pass_chance
from pyrules.dice import Scripted

REGULAR, HARD, EXTREME = Difficulty


@pytest.mark.parametrize(
    ("skill", "difficulty", "roll", "level", "passed"),
    [
        (49, REGULAR, 1, Level.CRITICAL, True),
        (49, REGULAR, 9, Level.EXTREME, True),
        (49, REGULAR, 10, Level.HARD, True),
        (49, REGULAR, 24, Level.HARD, True),
        (49, REGULAR, 25, Level.REGULAR, True),
        (49, REGULAR, 49, Level.REGULAR, True),
        (49, REGULAR, 50, Level.FAILURE, False),
        (49, REGULAR, 95, Level.FAILURE, False),
        (49, REGULAR, 96, Level.FUMBLE, False),
        (50, REGULAR, 96, Level.FAILURE, False),
        (80, REGULAR, 96, Level.FAILURE, False),
        (80, HARD, 96, Level.FUMBLE, False),
        (99, HARD, 96, Level.FUMBLE, False),
        (60, HARD, 45, Level.REGULAR, False),
        (60, REGULAR, 4, Level.EXTREME, True),
        (60, REGULAR, 92, Level.FAILURE, False),
        (0, EXTREME, 1, Level.CRITICAL, True),
        (150, REGULAR, 100, Level.FUMBLE, False),
    ],
)
def test_the_ladder_of_success(skill, difficulty, roll, level, passed):
    result = check(Scripted([roll]), skill, difficulty)
    assert (result.roll, result.level, result.passed) == (roll, level, passed)


@pytest.mark.parametrize(
    ("faces", "bonus", "roll"),
    [
        ([100, 4], 1, 40),
        ([100, 4], -1, 100),
        ([40, 10], 1, 40),
        ([40, 10], -1, 100),
        ([41, 10], 1, 1),
        ([57, 2, 9], 2, 27),
        ([57, 2, 9], -2, 97),
    ],
)
def test_extra_tens_dice_compare_whole_results(faces, bonus, roll):
    assert check(Scripted(faces), 50, bonus=bonus).roll == roll


@pytest.mark.parametrize("bonus", [-2, -1, 0, 1, 2])
def test_the_odds_are_those_of_every_possible_throw(bonus):
    throws = list(product(range(1, 101), *[range(1, 11)] * abs(bonus)))
    levels = Counter(check(Scripted(faces), 63, HARD, bonus).level for faces in throws)
    assert level_odds(63, HARD, bonus) == {lv: Fraction(levels[lv], len(throws)) for lv in Level}


def test_a_bonus_die_shares_its_units_die():
    assert pass_chance(55, bonus=1) == Fraction(795, 1000)
    assert level_odds(55, bonus=1)[Level.FUMBLE] == Fraction(1, 1000)
    assert level_odds(55, bonus=-1)[Level.FUMBLE] == Fraction(19, 1000)


@pytest.mark.parametrize(
    ("skill", "difficulty", "roll", "cost"),
    [
        (50, REGULAR, 57, 7),
        (60, HARD, 45, 15),
        (50, REGULAR, 50, None),
        (40, REGULAR, 97, None),
        (4, EXTREME, 9, None),
    ],
)
def test_luck_costs_the_gap_and_cannot_mend_a_fumble(skill, difficulty, roll, cost):
    assert check(Scripted([roll]), skill, difficulty).luck_cost() == cost


@pytest.mark.parametrize(("skill", "bonus"), [(-1, 0), (50, 3), (50, -3)])
def test_an_impossible_check_is_refused(skill, bonus):
    with pytest.raises(RulesError):
        check(Scripted([]), skill, bonus=bonus)
