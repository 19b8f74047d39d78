from dataclasses import replace

import pytest

from pyrules import RulesError
from pyrules.coc.development import Downtime, develop
from pyrules.coc.health import healing, wounds
from pyrules.coc.health.healing import Care
from pyrules.coc.magic import spells, tomes
from pyrules.coc.sanity import recovery
from pyrules.coc.sheet.character import Body, Mind, Spell, Tome
from pyrules.coc.time import hour_of_medicine, pass_time
from pyrules.dice import NeedsAnswer
from pyrules.duration import NIGHT, Duration
from tests.rules.coc.people import ANN, ann, play, told, transcript, with_luck

MAD = Mind(lost_today=6, sanity_at_dawn=66, temporary_hours=7, bout="Robbed, for 5 hours")
BOOK = Tome("Psalter", sanity="4", weeks=72, read=True, studies=1)
SHAKEN = ann(hp=8, mp=2, body=Body(prone=True), mind=MAD, tomes=(BOOK,), spells=(Spell("Ward"),))
WOUNDED = ann(hp=1, body=Body(major_wound=True))
DYING = ann(hp=0, body=Body(major_wound=True, dying=True, unconscious=True))
STABLE = replace(DYING, hp=1).with_body(stabilised=True)


def after(who, count, unit, faces=(), **keywords):
    return play(pass_time, faces, who, Duration(count, unit), **keywords).state


@pytest.mark.parametrize(
    ("hours", "bout", "temporary", "lost_today", "mp", "hp"),
    [
        (4, "Robbed, for 1 hour", 3, 6, 6, 8),
        (5, "", 2, 6, 7, 8),
        (7, "", 0, 6, 9, 8),
        (23, "", 0, 6, 12, 8),
        (24, "", 0, 0, 12, 9),
    ],
)
def test_hours_run_out_alike_at_once_or_one_by_one(hours, bout, temporary, lost_today, mp, hp):
    who, stepwise = after(SHAKEN, hours, "hours"), SHAKEN
    for _ in range(hours):
        stepwise = after(stepwise, 1, "hours")
    mind = who.mind
    assert (mind.bout, mind.temporary_hours, mind.lost_today) == (bout, temporary, lost_today)
    assert (who.mp, who.hp, who.body.prone, who) == (mp, hp, False, stepwise)


def test_a_night_ends_what_had_longer_to_run_but_not_an_indefinite_insanity():
    ill = SHAKEN.with_mind(temporary_hours=10, bout="Robbed, for 10 hours", indefinite=True)
    who = play(pass_time, [], ill, NIGHT).state
    assert (who.conditions, who.mind.lost_today, who.hp, who.mp) == (
        ["Indefinitely insane"],
        0,
        9,
        10,
    )


def test_at_0_hp_waking_waits_for_the_first_point():
    out = ann(hp=0, body=Body(unconscious=True, prone=True))
    assert after(out, 23, "hours").conditions == ["Unconscious", "Prone"]
    assert [(who.hp, who.conditions) for who in (after(out, n, "days") for n in (1, 30))] == [
        (1, []),
        (11, []),
    ]


@pytest.mark.parametrize(
    ("task", "faces", "arguments", "lost_today"),
    [
        (pass_time, [], [Duration(7, "days")], 0),
        (tomes.full_study, [], ["Psalter"], 4),
        (spells.learn, [4, 4, 10], ["Ward", "A tome"], 0),
        (recovery.therapy, [99], [60], 0),
        (recovery.therapy, [100, 3], [60], 3),
        (recovery.week_of_self_help, [61], [], 1),
        (develop, [], [Downtime()], 0),
    ],
)
def test_every_long_task_moves_the_clock_and_its_cost_falls_on_its_last_day(
    task, faces, arguments, lost_today
):
    who = play(task, faces, SHAKEN, *arguments).state
    assert (who.conditions, who.hp, who.mp) == ([], 11, 12)
    assert (who.mind.lost_today, who.sanity) == (lost_today, 60 - lost_today)
    with pytest.raises(NeedsAnswer if task is pass_time else RulesError, match="dying"):
        play(task, faces, replace(SHAKEN, hp=0, body=DYING.body), *arguments)


def test_a_book_and_a_casting_eight_weeks_apart_are_not_one_days_loss():
    who = ann(tomes=(Tome("Psalter", sanity="8"),), spells=(Spell("Ward", sanity="4"),))
    who = play(tomes.first_reading, [99], who, "Psalter", None).state
    who = play(spells.learn, [4, 4, 10], who, "Ward", "A tome").state
    who = play(spells.cast, [10], who, "Ward").state
    assert (who.sanity, who.conditions) == (48, [])


def test_a_bout_does_not_make_a_book_free():
    with pytest.raises(RulesError, match="bout"):
        play(tomes.first_reading, [], ann(mind=MAD, tomes=(Tome("Psalter"),)), "Psalter", None)


def test_days_add_up_to_a_major_wounds_weekly_roll():
    who = after(after(WOUNDED, 3, "days"), 3, "days")
    assert who.hp == 1
    assert after(who, 1, "night", [50, 2]).hp == 3


def test_weeks_ask_for_dice_only_until_the_wound_closes():
    faces = [51, 50, 3, 50, 2]
    assert [after(WOUNDED, days, "days", faces).hp for days in (21, 23, 999)] == [6, 8, 11]


def test_care_gives_dice_and_luck_can_buy_any_week():
    assert after(WOUNDED, 1, "weeks", [75, 3, 2], care=Care(rested=True)).hp == 3
    who = with_luck(pass_time, [54, 50, 1], [3], WOUNDED, Duration(2, "weeks")).state
    assert (who.hp, who.luck) == (5, 26)


def test_luck_is_offered_on_three_failed_weeks_at_a_time():
    offers = transcript(pass_time, [51, 52, 53, 54], WOUNDED, Duration(4, "weeks")).offers
    assert [offer.price for offer in offers] == [1, 2, 3]


@pytest.mark.parametrize(
    ("who", "faces", "state", "hours"),
    [
        (DYING, [50], "Dying", 0),
        (DYING, [51], "Dead", 0),
        (STABLE, [50, 50, 51], "Dying", 3),
        (STABLE, [50] * 12, "Stabilised", 12),
    ],
)
def test_time_stops_for_the_dying(who, faces, state, hours):
    who = after(who, 5, "weeks", faces, heard=["roll"])
    assert (who.conditions[0], who.mind.hours_since_dawn) == (state, hours)


def test_the_keeper_may_say_that_help_came():
    who = after(DYING, 2, "days", heard=["saved"])
    assert (who.hp, who.conditions) == (1, ["Major wound"])


@pytest.mark.parametrize(("state", "says"), [("dead", "is dead"), ("suffocating", "Find air")])
def test_no_time_passes_for_the_dead_or_the_drowning(state, says):
    with pytest.raises(RulesError, match=says):
        after(ANN.with_body(**{state: True}), 1, "hours")


def test_medicine_takes_an_hour_which_the_stabilised_must_live_through():
    assert play(hour_of_medicine, [60, 2], ann(hp=5, mp=0), [60]).state.mp == 1
    assert "Time stops after 1 hour" in told(play(hour_of_medicine, [61, 51], STABLE, [60]))


def test_first_aid_is_too_late_after_an_hour_until_there_is_a_new_injury():
    who = after(ann(hp=5), 1, "hours")
    with pytest.raises(NeedsAnswer, match="over an hour"):
        play(healing.first_aid, [], who, [60])
    assert play(healing.first_aid, [60], who, [60], heard=["yes"]).state.hp == 6
    assert (
        play(healing.first_aid, [60], play(wounds.take_damage, [], who, 1).state, [60]).state.hp
        == 5
    )
