import random

import pytest

from pyrules import RulesError
from pyrules.dice import Fair, NeedsAnswer, NeedsDice, Scripted, Seeded


@pytest.mark.parametrize("dice", [Fair(), Seeded(3)])
def test_every_face_comes_up_and_no_other(dice):
    assert set(dice.throw(1_000, 6)) == {1, 2, 3, 4, 5, 6}


def test_a_seed_repeats_and_fair_dice_do_not():
    assert Seeded(7).throw(20, 100) == Seeded(7).throw(20, 100)
    random.seed(7)
    first = Fair().throw(20, 100)
    random.seed(7)
    assert Fair().throw(20, 100) != first


def test_a_script_asks_for_the_faces_it_lacks():
    with pytest.raises(NeedsDice) as need:
        Scripted([4]).throw(3, 6, "damage")
    assert (need.value.count, need.value.sides, need.value.label) == (2, 6, "damage")
    assert not isinstance(need.value, RulesError)


def test_a_script_can_have_the_rest_rolled():
    assert Scripted([4], rest=Scripted([1, 2])).throw(3, 6) == (4, 1, 2)


@pytest.mark.parametrize("face", [0, 7, -1])
def test_a_face_the_die_lacks_is_refused(face):
    with pytest.raises(RulesError, match="shows 1 to 6"):
        Scripted([face]).throw(1, 6)


def test_results_are_heard_in_order_and_then_asked_for():
    dice = Scripted([], heard=["Hard", "7"])
    assert dice.hear("Level?", ["Regular", "Hard"]) == "Hard"
    with pytest.raises(RulesError, match="from 1 to 6"):
        dice.hear("Best die?", range(1, 7))
    with pytest.raises(NeedsAnswer, match="Damage"):
        dice.hear("Damage?", range(100))
