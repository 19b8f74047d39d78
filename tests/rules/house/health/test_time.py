from dataclasses import replace

import pytest

from pyrules import RulesError
from pyrules.dice import NeedsAnswer, Scripted
from pyrules.dice.replay import ReplayDice
from pyrules.duration import NIGHT, Duration
from pyrules.house.health import camp, healing, herbs, rests, wounds
from pyrules.house.health.rests import Rest
from pyrules.house.health.time import HOUR, pass_time
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import DEFAULTS
from pyrules.house.sheet.character import Body
from tests.rules.house.people import ANN, play, table

WOUNDED = replace(ANN, hp=2, body=Body(major_wound=True))
DYING = replace(ANN, hp=0, body=Body(True, True, True, True))
DOSED = replace(ANN, today=("potion", "Medicine"))
TENDING = Rest(("Tend wounds",))
HARDCORE = table(healing_mode="hardcore")


def after(who, count, unit, *faces, heard=()):
    return play(pass_time, faces, who, Duration(count, unit), DEFAULTS, heard=heard)


def test_hours_add_up_to_a_day_and_a_night_ends_one():
    evening = after(DOSED, 23, "hours")
    assert evening.today == DOSED.today
    assert after(evening, 1, "hours").today == ()
    assert after(evening, 1, "night") == ANN


def test_the_shocked_come_round_but_not_from_0_hp():
    assert after(replace(ANN, hp=4, body=Body(unconscious=True)), 1, "hours").conditions == []
    assert not after(replace(ANN, hp=0, body=Body(unconscious=True)), 2, "weeks").is_awake


def test_a_week_keeps_its_healing_when_the_one_before_is_overruled():
    who, fortnight = replace(WOUNDED, hp=1), Duration(2, "weeks")
    both = ReplayDice(Scripted([41, 1, 41, 3]))
    assert pass_time(both, who, fortnight, DEFAULTS).state.hp == 1 + 1 + 3
    first = both.transcript.results[0].id
    again = ReplayDice(Scripted([]), both.transcript.overruled(Scripted([], [first, "Failure"])))
    assert pass_time(again, who, fortnight, DEFAULTS).state.hp == 1 + 3


def test_the_seventh_day_calls_the_weekly_roll_however_the_days_went_by():
    who = after(after(WOUNDED, 4, "days"), 48, "hours")
    assert (who.hp, after(who, 1, "night", 50, 2).hp) == (2, 4)


def test_each_week_has_its_roll_until_the_wound_closes():
    who = after(WOUNDED, 10, "weeks", 51, 50, 1, 30, 3)
    assert (who.hp, who.conditions, who.days_mending) == (6, [], 0)


def test_a_fresh_major_wound_starts_the_week_again():
    who = after(replace(WOUNDED, hp=10), 6, "days")
    assert play(wounds.hurt, [20], who, 6, None, DEFAULTS).days_mending == 0


def test_the_dying_are_asked_about():
    with pytest.raises(NeedsAnswer):
        after(DYING, 1, "hours")
    assert after(DYING, 3, "weeks", heard=["death"]).conditions == ["Dead"]
    saved = after(DYING, 3, "weeks", heard=["aid"])
    assert (saved.hp, saved.conditions) == (1, ["Major wound"])


def test_no_time_passes_for_the_dead():
    with pytest.raises(RulesError, match="is dead"):
        after(replace(ANN, body=Body(dead=True)), 1, "night")


def test_medicine_and_searching_take_their_hours():
    assert play(healing.medicine, [80], WOUNDED, ANN, DEFAULTS)[0].hours_today == 1
    assert play(herbs.search, [80], replace(DOSED, hours_today=21), DEFAULTS, Terms()).today == ()


def test_downtime_is_a_long_rest_every_night():
    hurt = replace(ANN, hp=3, mp=0)
    who = play(rests.rest, [], hurt, Duration(5, "days"), TENDING, HARDCORE)
    assert (who.hp, who.mp) == (8, 11)


def test_downtime_throws_no_dice_for_a_full_pool():
    plan, calm = Rest(("Settle nerves", "Prepare")), replace(ANN, stress=80)
    who = play(rests.rest, [5, 5, 5, 5], calm, Duration(999, "weeks"), plan, DEFAULTS)
    assert (who.stress, who.hope) == (99, 6)


def test_downtime_tends_a_wound_once_it_has_closed():
    assert play(rests.rest, [], WOUNDED, Duration(6, "days"), TENDING, DEFAULTS).hp == 2
    assert play(rests.rest, [10, 1, 1], WOUNDED, Duration(8, "days"), TENDING, DEFAULTS).hp == 11


def test_a_party_is_refused_before_anybody_throws():
    people = {"ann": replace(ANN, hp=3), "bo": WOUNDED}
    with pytest.raises(RulesError, match="major wound"):
        play(camp.spend_time, [], people, dict.fromkeys(people, TENDING), HOUR, DEFAULTS)


def test_in_hardcore_two_tenders_give_one_hp():
    people = {"ann": ANN, "bo": replace(ANN, hp=3)}
    plans = {"ann": Rest(patients=("bo",)), "bo": TENDING}
    assert play(camp.spend_time, [], people, plans, NIGHT, HARDCORE)["bo"].hp == 4
    with pytest.raises(RulesError, match="must rest first"):
        play(camp.spend_time, [], people, {"ann": plans["ann"]}, NIGHT, HARDCORE)
