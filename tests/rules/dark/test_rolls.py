from dataclasses import replace

import pytest

from pyrules import RulesError
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.pools import Pool
from pyrules.dark.rolls import attempt, retries, retry
from pyrules.dice import Scripted

ANN = Investigator("Ann", "Linguist")
SKILLS = Options(skills=True)


def play(rule, faces, *arguments, **keywords):
    """Run a rule that must use every face, and give the Investigator, the throw and the titles."""
    dice = Scripted(faces)
    (who, throw), events = rule(dice, *arguments, **keywords)
    assert dice.used == len(faces)
    return who, throw, [event.title for event in events]


@pytest.mark.parametrize(
    ("pool", "faces", "best", "insanity"),
    [
        (Pool(insanity=True), [4, 4], 4, 1),
        (Pool(occupation=True, insanity=True), [3, 2, 4, 6], 4, 2),
        (Pool(occupation=True, insanity=True), [2, 5, 4], 5, 1),
        (Pool(human=False, insanity=True), [1, 6], 1, 2),
        (Pool(insanity=True, exhaustion=True), [1, 4, 5], 5, 1),
        (Pool(occupation=True), [1, 6], 6, 1),
    ],
)
def test_the_insanity_die_must_beat_all_its_owners_other_dice(pool, faces, best, insanity):
    who, throw, _ = play(attempt, faces, ANN, pool)
    assert (throw.best, who.insanity) == (best, insanity)


def test_a_higher_failure_die_does_not_spare_you_the_insanity_roll():
    *_, titles = play(attempt, [2, 3, 6, 2], ANN, Pool(insanity=True), failure_die=True)
    assert titles == ["You fail", "Insanity rises to 2"]


@pytest.mark.parametrize(("failure", "failed"), [(3, False), (4, False), (5, True)])
def test_a_tie_with_the_failure_die_succeeds(failure, failed):
    assert play(attempt, [4, failure], ANN, Pool(), failure_die=True)[1].failed == failed


@pytest.mark.parametrize(
    ("task", "edition"), [("clue", 2010), ("flee", 2010), ("investigate", 2017)]
)
def test_where_the_failure_die_is_barred(task, edition):
    with pytest.raises(RulesError, match="no Failure die"):
        attempt(Scripted([]), ANN, Pool(), task, True, Options(edition=edition))


def test_in_2010_a_lesser_investigation_may_fail():
    assert play(attempt, [2, 3], ANN, Pool(), "investigate", True)[2] == ["You fail"]


def test_2017_renames_the_track_and_reads_a_3_as_the_least():
    *_, titles = play(attempt, [1, 3, 5], ANN, Pool(insanity=True), rules=Options(edition=2017))
    assert titles == ["You do it barely", "Insight rises to 2"]


def test_a_reroll_adds_the_insanity_die_and_leaves_the_failure_die():
    _, first, _ = play(attempt, [2, 5], ANN, Pool(), failure_die=True)
    who, again, _ = play(retry, [1, 5, 2], ANN, first, "reroll")
    assert (again.faces, again.against, again.failed, who.insanity) == ((1, 5), 5, False, 2)


@pytest.mark.parametrize("pool", [Pool(human=False), Pool(human=False, exhaustion=True)])
def test_an_empty_pool_and_a_lone_exhaustion_die_are_refused(pool):
    with pytest.raises(RulesError, match="Insanity die"):
        attempt(Scripted([]), ANN, pool)


@pytest.mark.parametrize("change", [{"insanity": 6}, {"exhaustion": 6}, {"killed": True}])
def test_the_lost_roll_no_more(change):
    with pytest.raises(RulesError, match="rolls no more"):
        attempt(Scripted([]), replace(ANN, **change), Pool())


@pytest.mark.parametrize(
    ("faces", "exhaustion"), [([2, 2, 2, 5], 2), ([1, 6, 1, 5], 2), ([1, 2, 5, 5], 1)]
)
def test_exhaustion_rises_once_for_any_match_with_your_own_dice(faces, exhaustion):
    pool = Pool(occupation=True, exhaustion=True)
    assert play(attempt, faces, ANN, pool, failure_die=True)[0].exhaustion == exhaustion


def test_exhaustion_is_not_rolled_when_the_rule_is_off():
    rules = Options(exhaustion=False)
    _, throw, _ = play(attempt, [2, 5], ANN, Pool(exhaustion=True), failure_die=True, rules=rules)
    assert retries(ANN, throw, rules) == ["reroll"]


def test_late_rolls_of_2_then_5_save_the_task_at_grade_5_for_one_exhaustion():
    who, throw, _ = play(attempt, [2, 5], ANN, Pool(), failure_die=True)
    who, throw, _ = play(retry, [2], who, throw, "strain")
    assert retries(who, throw, Options()) == ["strain"]
    with pytest.raises(RulesError, match="no more rerolls"):
        retry(Scripted([]), who, throw, "reroll")
    who, throw, titles = play(retry, [5], who, throw, "strain")
    assert (who.exhaustion, throw.best, titles) == (2, 5, ["You do it very well"])
    assert retries(who, throw, Options()) == []


def test_a_late_roll_brings_no_second_insanity_roll():
    who, throw, _ = play(attempt, [1, 3, 6, 1], ANN, Pool(insanity=True), failure_die=True)
    assert play(retry, [2], who, throw, "strain")[2] == ["You fail"]


def test_death_and_madness_fall_together_and_the_result_stands():
    spent = replace(ANN, insanity=5, exhaustion=5)
    who, throw, _ = play(attempt, [2, 6, 2, 6], spent, Pool(insanity=True, exhaustion=True))
    assert (who.status, who.insanity, throw.best) == ("dead", 6, 6)
    assert retries(who, throw, Options()) == []


def test_somebody_who_is_known_to_survive_cannot_die_of_exhaustion():
    teller = replace(ANN, exhaustion=5, fate="survives")
    assert play(attempt, [3, 3], teller, Pool(exhaustion=True))[0] == teller


@pytest.mark.parametrize(
    ("pool", "dice"),
    [(Pool(occupation=True), 4), (Pool(skill=3), 3), (Pool(skill=2), 2), (Pool(), 1)],
)
def test_skill_dice_replace_the_human_and_occupation_dice(pool, dice):
    assert len(play(attempt, [3] * dice, ANN, pool, rules=SKILLS)[1].faces) == dice


@pytest.mark.parametrize(
    ("reading", "faces", "insanity"),
    [
        ("highest", [2, 1, 1, 5, 1, 1, 4], 2),
        ("actions", [2, 1, 1, 5, 1], 1),
        ("lowest", [2, 5, 1, 6, 6], 1),
    ],
)
def test_the_three_readings_of_the_sanity_skill(reading, faces, insanity):
    who, rules = replace(ANN, strong=("sanity",)), replace(SKILLS, sanity_skill=reading)
    who, throw, _ = play(attempt, faces, who, Pool(insanity=True), rules=rules)
    assert (throw.best, who.insanity) == (5, insanity)


def test_a_table_may_throw_only_the_added_die_and_only_in_a_chase():
    rules = Options(late_insanity="added")
    who, first, _ = play(attempt, [3, 3], ANN, Pool(exhaustion=True), "flee", rules=rules)
    who, again, _ = play(retry, [5, 1], who, first, "reroll", rules)
    assert (again.faces, who.exhaustion) == ((3, 5, 3), 2)
    assert play(retry, [6, 2, 1], who, again, "reroll", rules)[1].faces == (6, 2, 1)
    _, climb, _ = play(attempt, [3], ANN, Pool(), rules=rules)
    assert play(retry, [6, 2], ANN, climb, "reroll", rules)[1].faces == (6, 2)
