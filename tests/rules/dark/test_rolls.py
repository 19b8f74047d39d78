from fractions import Fraction

import pytest

from pyrules import RulesError
from pyrules.dark.rolls import Pool, insanity_roll, pool_odds, reroll, throw
from pyrules.dice import Scripted


@pytest.mark.parametrize(
    ("pool", "faces", "best", "triggers"),
    [
        (Pool(insanity=True), [4, 4], 4, False),
        (Pool(occupation=True, insanity=True), [3, 2, 4], 4, True),
        (Pool(occupation=True, insanity=True), [2, 5, 4], 5, False),
        (Pool(human=False, insanity=True), [1], 1, True),
        (Pool(occupation=True), [1, 6], 6, False),
    ],
)
def test_the_insanity_die_must_beat_all_the_others(pool, faces, best, triggers):
    result = throw(Scripted(faces), pool)
    assert (result.best, result.insanity_on_top) == (best, triggers)


@pytest.mark.parametrize(("failure", "failed"), [(3, False), (4, False), (5, True)])
def test_a_tie_with_the_failure_die_succeeds(failure, failed):
    assert throw(Scripted([4, failure]), Pool(), failure_die=True).failed == failed


def test_a_reroll_adds_the_insanity_die_and_leaves_the_failure_die():
    again = reroll(Scripted([1, 5]), throw(Scripted([2, 5]), Pool(), failure_die=True))
    assert (again.faces, again.failure, again.failed, again.insanity_on_top) == (
        (1, 5),
        5,
        False,
        True,
    )


@pytest.mark.parametrize(("face", "after"), [(3, 3), (4, 4), (6, 4)])
def test_insanity_rises_on_a_face_above_it(face, after):
    assert insanity_roll(Scripted([face]), 3).state == after


def test_an_empty_pool_is_refused():
    with pytest.raises(RulesError, match="Insanity die"):
        throw(Scripted([]), Pool(human=False))


@pytest.mark.parametrize(
    ("pool", "survives", "triggers"),
    [
        (Pool(human=False, insanity=True), Fraction(7, 12), 1),
        (Pool(insanity=True), Fraction(161, 216), Fraction(5, 12)),
        (Pool(occupation=True, insanity=True), Fraction(119, 144), Fraction(55, 216)),
    ],
)
def test_the_odds_of_a_pool(pool, survives, triggers):
    odds = pool_odds(pool)
    assert (odds.beats_failure_die, odds.insanity_roll) == (survives, triggers)
