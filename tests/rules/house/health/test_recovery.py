from dataclasses import replace

import pytest

from pyrules import RulesError
from pyrules.duration import NIGHT, Duration
from pyrules.house.gm import crafting, fear
from pyrules.house.gm.board import GmBoard, Stock
from pyrules.house.health import healing, herbs, rests, stress, time, wounds
from pyrules.house.health.rests import Rest
from pyrules.house.health.time import HOUR
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import DEFAULTS
from pyrules.house.sheet import armour
from pyrules.house.sheet.character import Body, Piece
from tests.rules.house.people import ANN, play, table

WOUNDED = replace(ANN, hp=2, body=Body(major_wound=True))
HURT = replace(ANN, hp=3)
WEEK = Duration(1, "weeks")
HARDCORE = table(healing_mode="hardcore")


def hurt(who, damage, *faces, harm="physical", rules=DEFAULTS):
    return play(wounds.hurt, faces, who, damage, harm, rules)


def test_the_worked_blow():
    who = hurt(replace(ANN, armour=(Piece(1, 2, soaked=9),)), 7, 50)
    assert (who.hp, who.conditions, armour.soak_left(who.armour[0], DEFAULTS)) == (
        5,
        ["Major wound"],
        0,
    )


def test_soak_by_type_and_by_option():
    spent = replace(ANN, armour=(Piece(1, 3, soaked=20),))
    assert hurt(spent, 5).hp == 6
    assert hurt(spent, 5, rules=table(soak_mode="endless")).hp == 10
    assert hurt(replace(ANN, armour=(Piece(1, 3),)), 5, harm="energy").hp == 6
    assert hurt(replace(ANN, armour=(Piece(1, 3),)), 2).armour[0].soaked == 2


def test_the_thresholds_of_a_blow():
    assert hurt(ANN, 5).conditions == []
    assert hurt(ANN, 6, 51).conditions == ["Unconscious", "Major wound"]
    assert hurt(ANN, 11).conditions == ["Dead"]
    assert hurt(HURT, 5).conditions == ["Unconscious"]
    assert hurt(WOUNDED, 2).body.dying


def test_a_wound_does_not_close_as_it_is_dealt():
    who = hurt(replace(ANN.with_value("CON", 60), hp=12), 6, 40)
    assert who.body.major_wound
    assert not play(healing.drink, [1], who, DEFAULTS).body.major_wound


def test_from_dying_to_whole():
    dying = hurt(WOUNDED, 2)
    with pytest.raises(RulesError, match="until First Aid"):
        play(healing.drink, [], dying, DEFAULTS)
    who, _ = play(healing.first_aid, [30], dying, ANN, DEFAULTS)
    assert (who.hp, who.conditions) == (1, ["Major wound"])
    assert play(time.pass_time, [], who, WEEK, DEFAULTS) == who
    who, _ = play(healing.medicine, [40, 1], who, ANN.with_value("Medicine", 40), DEFAULTS)
    with pytest.raises(RulesError, match="today's Medicine"):
        play(healing.medicine, [], who, ANN, DEFAULTS)
    assert play(time.pass_time, [11, 3], who, WEEK, DEFAULTS).conditions == ["Major wound"]
    healed = play(time.pass_time, [10, 1, 1], who, WEEK, DEFAULTS)
    assert (healed.hp, healed.conditions) == (4, [])


def test_one_ordinary_potion_a_day_and_no_magic_in_hardcore():
    who = play(healing.drink, [2], HURT, DEFAULTS)
    with pytest.raises(RulesError, match="today's potion"):
        play(healing.drink, [], who, DEFAULTS)
    assert play(healing.drink, [1, 1, 2], who, DEFAULTS, magic=True).hp == 9
    tomorrow = play(time.pass_time, [], who, NIGHT, DEFAULTS)
    assert play(healing.drink, [1], tomorrow, HARDCORE).hp == 6
    with pytest.raises(RulesError, match="no magical healing"):
        play(healing.drink, [], who, HARDCORE, magic=True)


def test_herbs_and_brewing():
    who = replace(ANN.with_value("Potion Making", 40), herbs=2)
    with pytest.raises(RulesError, match="3 batches"):
        play(herbs.brew, [], who, DEFAULTS, Terms())
    who = play(herbs.search, [10], who, DEFAULTS, Terms())
    brews = [play(herbs.brew, [face], who, DEFAULTS, Terms()) for face in (20, 21)]
    assert [(each.herbs, each.elixirs) for each in brews] == [(0, 1), (0, 0)]


def test_stress_is_lost_below_it_or_by_option_above():
    assert play(stress.stress_check, [55], ANN, DEFAULTS) == ANN
    assert play(stress.stress_check, [54, 10], ANN, DEFAULTS).stress == 45
    assert play(stress.stress_check, [55], ANN, table(stress_check="above")) == ANN
    assert play(stress.stress_check, [56, 3], ANN, table(stress_check="above")).stress == 52


def test_one_break_between_long_rests_and_always_at_zero():
    who = play(stress.stress_check, [1, 1, 4], replace(ANN, stress=45), DEFAULTS)
    assert (who.stress, who.hp) == (44, 7)
    assert play(stress.stress_check, [1, 9], who, DEFAULTS).hp == 7
    assert play(stress.stress_check, [1, 9, 2], replace(who, stress=3), DEFAULTS).hp == 5
    assert play(rests.rest, [], who, NIGHT, Rest(), DEFAULTS).threshold == 36


def test_salvage_with_advantage_keeps_the_higher():
    assert play(crafting.salvage, [20, 70], Stock(), 2, DEFAULTS, advantage=True) == Stock(
        (0, 70, 0, 0)
    )
    with pytest.raises(RulesError, match="Tier 0"):
        play(crafting.salvage, [], Stock(), 0, DEFAULTS)


@pytest.mark.parametrize(
    ("tier", "faces", "penalty"),
    [(3, [2, 1], 10), (1, [30], 0), (1, [31], 5), (2, [12], 0), (3, [12], 20)],
)
def test_quality_lowers_the_penalty(tier, faces, penalty):
    who, stock, _ = play(crafting.craft, faces, ANN, Stock((120,) * 4), tier, "physical", DEFAULTS)
    assert (armour.dex_penalty(who, DEFAULTS), stock.of(tier)) == (penalty, 20)


@pytest.mark.parametrize(
    ("face", "heard", "left"), [(31, [], 100), (95, ["Bank it"], 100), (95, ["Spend it"], 50)]
)
def test_a_failed_craft(face, heard, left):
    who, stock, _ = play(
        crafting.craft, [face], ANN, Stock((0, 100, 0, 0)), 2, "physical", DEFAULTS, heard=heard
    )
    assert (who.armour, stock.of(2)) == ((), left)


def test_crafting_needs_the_parts_and_a_refit_half():
    with pytest.raises(RulesError, match="has 99%"):
        play(crafting.craft, [], ANN, Stock((99, 0, 0, 0)), 1, "physical", DEFAULTS)
    who = replace(ANN, armour=(Piece(1, 3),))
    who, stock, _ = play(crafting.refit, [12], who, Stock((0, 0, 50, 0)), who.armour[0], DEFAULTS)
    assert (armour.dex_penalty(who, DEFAULTS), stock) == (10, Stock())


def test_rests_heal_repair_and_refill():
    tired = replace(HURT, mp=0, armour=(Piece(1, 1, soaked=5),))
    who = play(rests.rest, [2], tired, HOUR, Rest(("Tend wounds",)), DEFAULTS)
    assert (who.hp, who.mp, who.armour[0].soaked) == (5, 0, 0)
    who = play(rests.rest, [3, 4], tired, NIGHT, Rest(("Tend wounds", "Settle nerves")), DEFAULTS)
    assert (who.hp, who.mp, who.stress, who.rested_stress) == (11, 11, 62, 62)
    twice = Rest(("Prepare", "Prepare together"))
    assert play(rests.rest, [], ANN, NIGHT, twice, DEFAULTS).hope == 5
    assert play(rests.rest, [], HURT, NIGHT, Rest(("Tend wounds",)), HARDCORE).hp == 4


@pytest.mark.parametrize(
    ("who", "length", "picks", "rules", "says"),
    [
        (replace(ANN, short_rests=3), "short", [], DEFAULTS, "must be long"),
        (replace(ANN, today=("long rest",)), "long", [], DEFAULTS, "today's long rest"),
        (ANN, "short", ["Prepare"] * 2, DEFAULTS, "allows 1 pick"),
        (ANN, "short", ["Work"], DEFAULTS, "gives nothing"),
        (WOUNDED, "long", ["Tend wounds"], DEFAULTS, "major wound"),
        (HURT, "short", ["Tend wounds"], HARDCORE, "gives nothing"),
        (HURT, "long", ["Tend wounds"] * 2, HARDCORE, "once a rest"),
    ],
)
def test_a_rest_refuses(who, length, picks, rules, says):
    duration = Duration(6 if length == "long" else 1, "hours")
    with pytest.raises(RulesError, match=says):
        play(rests.rest, [], who, duration, Rest(tuple(picks)), rules)


def test_hardcore_wounds_are_tended_once_a_rest_whoever_tends_them():
    by_ally = play(rests.rest, [], HURT, NIGHT, Rest(tended=True), HARDCORE)
    assert by_ally.hp == 4
    with pytest.raises(RulesError, match="once a rest"):
        play(rests.rest, [], HURT, NIGHT, Rest(("Tend wounds",), tended=True), HARDCORE)
    assert play(rests.rest, [], by_ally, NIGHT, Rest(("Tend wounds",)), HARDCORE).hp == 5


@pytest.mark.parametrize(
    ("duration", "faces", "pool"), [(HOUR, [3], 4), (NIGHT, [3], 8), (WEEK, [3, 1], 12)]
)
def test_the_gm_gains_fear_from_each_rest_until_the_pool_is_full(duration, faces, pool):
    assert play(fear.gm_rests, faces, GmBoard(1), duration, 4).fear == pool
