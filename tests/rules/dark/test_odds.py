from fractions import Fraction

import icepool
import pytest

from pyrules import RulesError
from pyrules.dark import best_die_odds, escape_chance, odds
from pyrules.dark.three_part import Undertaking


def fractions(text):
    return [Fraction(word) for word in text.split()]


def best_of(dice):
    return icepool.d6.highest(dice)


def icepool_escape(pool, spaces, position=0, roll=1):
    end, place = spaces // 2, icepool.Die([position])
    for pursuer in [1, 1, 1, 2, 2, 2, 3, 3, 3][roll - 1 :]:
        move = best_of(pool) - best_of(pursuer)
        place = icepool.map(lambda at, by: at if abs(at) >= end else at + by, place, move)
    safe = icepool.map(lambda at, by: at > -end and at + by >= end, place, best_of(pool))
    return safe.probability(True)


def test_the_odds_of_a_pool():
    pools = range(1, 5)
    assert [odds.insanity_chance(1, n - 1) for n in pools] == fractions("1 5/12 55/216 25/144")
    assert [odds.exhaustion_chance(n - 1) for n in (2, 3, 4)] == fractions("1/6 11/36 91/216")
    assert [odds.success_chance(n) for n in pools] == fractions("7/12 161/216 119/144 6797/7776")
    assert [odds.drawback_chance(n, "any") for n in pools] == fractions("1/6 11/36 91/216 671/1296")
    assert [odds.drawback_chance(n, "best") for n in pools] == fractions("1/3 2/9 19/108 11/81")


@pytest.mark.parametrize("pool", [1, 2, 5, 8])
def test_the_best_die_and_several_green_dice_agree_with_icepool(pool):
    assert best_die_odds(pool) == {face: best_of(pool).probability(face) for face in range(1, 7)}
    assert odds.insanity_chance(3, pool) == (best_of(3) > best_of(pool)).probability(True)


def test_three_parts_with_one_die():
    assert Undertaking().chance(Fraction(7, 12)) == Fraction(833, 1728)


def test_the_chance_of_escape_on_11_spaces():
    chances = [f"{float(escape_chance(pool)):.4%}" for pool in range(1, 5)]
    assert chances == ["26.9636%", "67.4849%", "88.6008%", "96.1964%"]


@pytest.mark.parametrize("spaces", [7, 9, 11, 13, 15])
@pytest.mark.parametrize("pool", [1, 2, 3, 4, 8])
def test_a_whole_chase_agrees_with_icepool(pool, spaces):
    assert escape_chance(pool, spaces) == icepool_escape(pool, spaces)


@pytest.mark.parametrize("roll", range(1, 11))
def test_every_place_on_the_track_agrees_with_icepool(roll):
    for position in range(-5, 6):
        assert escape_chance(2, position=position, roll=roll) == icepool_escape(
            2, 11, position, roll
        )


@pytest.mark.parametrize(
    ("arguments", "says"), [((0,), "dice must be from 1"), ((2, 10), "middle"), ((2, 1), "spaces")]
)
def test_an_impossible_chase_is_refused(arguments, says):
    with pytest.raises(RulesError, match=says):
        escape_chance(*arguments)
