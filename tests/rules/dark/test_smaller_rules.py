from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from pyrules import RulesError
from pyrules.dark import discovery, stories, together
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.party import Entrant
from pyrules.dark.pools import Pool, Throw
from pyrules.dark.three_part import Undertaking
from pyrules.dice import Scripted

ANN, BEN, CY = (Investigator(name) for name in ("Ann", "Ben", "Cy"))


def group(*people, pool=None, **more):
    return together.Group(tuple(Entrant(who.name, who, pool or Pool()) for who in people), **more)


def settle(now, *faces, heard=()):
    dice = Scripted(faces, heard)
    after, events = together.accept(dice, together.throw(dice, now).state)
    assert dice.used == len(faces)
    return after, events[0].title


@pytest.mark.parametrize(("failure", "title"), [(5, "You do it very well"), (6, "You fail")])
def test_cooperators_share_the_best_die_and_one_failure_die(failure, title):
    assert settle(group(ANN, BEN, failure_die=True), failure, 2, 5)[1] == title


def test_a_green_die_is_compared_only_with_its_owners_dice():
    after, _ = settle(group(ANN, BEN, pool=Pool(insanity=True)), 1, 2, 6, 6, 5)
    assert [each.who.insanity for each in after.members] == [2, 1]


def test_a_tied_contest_goes_to_the_higher_insanity_after_the_throw():
    now = group(ANN, BEN, pool=Pool(insanity=True), competing=True)
    assert settle(now, 4, 1, 1, 4, 3)[1] == "Ben wins"


def test_only_those_still_tied_roll_again():
    tied, title = settle(group(ANN, BEN, CY, competing=True), 5, 2, 5)
    assert (title, settle(tied, 1, 2)[1]) == ("Still tied", "Cy wins")


def test_a_stand_in_is_asked_their_insanity_to_break_a_tie():
    now = group(replace(ANN, insanity=2), replace(BEN, stand_in=True), competing=True)
    assert settle(now, 4, heard=["4", "3"])[1] == "Ben wins"


@pytest.mark.parametrize(
    ("faces", "task", "trigger", "owed"),
    [
        ((6, 1), "investigate", "any", True),
        ((4, 2), "clue", "any", False),
        ((6, 1), "act", "any", False),
        ((6, 1), "clue", "best", False),
        ((4, 2), "clue", "best", True),
        ((1, 1), "clue", "best", True),
    ],
)
def test_the_two_triggers_of_a_drawback(faces, task, trigger, owed):
    throw, rules = Throw(Pool(), faces, task=task, against=1), Options(drawback_trigger=trigger)
    assert discovery.has_drawback([throw], rules) == owed
    assert not discovery.has_drawback([throw], replace(rules, drawbacks=False))


def test_a_clue_gives_what_the_story_needs_at_every_grade_and_fills_blanks_from_below():
    clue = discovery.write_clue("Desk", ["", "Two.", "Three.", "", "", "Six."], "Key.")
    found = [clue.finding(best) for best in range(1, 7)]
    assert found == ["Key.", "Key. Two.", "Key. Three.", "Key. Three.", "Key. Three.", "Key. Six."]


@pytest.mark.parametrize("passes", list(product([True, False], repeat=3)))
def test_three_parts_succeed_on_a_last_pass_and_one_other(passes):
    parts = tuple(Throw(Pool(), (3,), against=3 if passed else 4) for passed in passes)
    winning = [(True, True, True), (True, False, True), (False, True, True)]
    assert Undertaking(parts).succeeded == (passes in winning)
    assert Undertaking(parts[:2]).over == (passes[:2] == (False, False))
    assert Undertaking(parts[:1]).chance(Fraction(1, 3)) == Fraction(1, 3 if passes[0] else 9)


def test_what_was_settled_overrules_the_dice_when_a_story_ends():
    cast = {
        "a": replace(ANN, fate="dies"),
        "b": replace(BEN, fate="survives", exhaustion=6),
        "c": CY,
    }
    tales, after = stories.end_tale(stories.Tales((stories.Tale("The log"),)), cast).state
    assert tales.open == ()
    assert [who.status for who in after.values()] == ["dead", "active", "active"]


def test_a_replacement_starts_afresh_and_only_follows_the_lost():
    lost = replace(ANN, insanity=6, exhaustion=4, can_suppress=True)
    who = stories.replacement(lost, "Di", "Artist", "Her sister.").state
    assert (who.insanity, who.exhaustion, who.can_suppress, who.follows) == (1, 1, False, "Ann")
    with pytest.raises(RulesError, match="still in play"):
        stories.replacement(ANN, "Di", "", "")
    with pytest.raises(RulesError, match="all of the old one"):
        stories.new_party([lost, BEN], ["Di"])
