from dataclasses import replace
from fractions import Fraction

import pytest

from pyrules import RulesError
from pyrules.dice import Seeded
from pyrules.house import levelling
from pyrules.house.creation.draft import Draft
from pyrules.house.creation.finish import finish, random_draft
from pyrules.house.rolls import hope
from pyrules.house.rules import DEFAULTS
from pyrules.house.sheet.character import Character
from tests.rules.house.people import ANN, SCORES, play, table

STARS = ("Axe", "Bow", "Brawl", "Charm", "Climb", "Dodge", "Drive", "Jump", "Law", "Sword")
DRAFT = Draft("Ann", scores=SCORES, starred=STARS, experiences=("Soldier", "Owes Money Everywhere"))


def test_the_worked_character():
    who = finish(DRAFT)
    assert (who.hp, who.mp, who.stress, who.threshold, who.mov) == (11, 11, 55, 44, 9)
    assert (who.damage_bonus.dice, who.value("Dodge"), who.luck, who.hope) == ("0", 35, 50, 2)
    assert (DRAFT.occupation_left, DRAFT.personal_left) == (260, 120)


@pytest.mark.parametrize(
    ("strength", "dexterity", "mov"), [(50, 50, 9), (45, 50, 8), (50, 45, 8), (45, 45, 7)]
)
def test_a_score_equal_to_siz_is_not_under_it(strength, dexterity, mov):
    assert Character("", characteristics={"STR": strength, "DEX": dexterity, "SIZ": 50}).mov == mov


@pytest.mark.parametrize(
    ("total", "dice", "build"),
    [
        (64, "-2", -2),
        (65, "-1", -1),
        (124, "0", 0),
        (125, "+1D4", 1),
        (284, "+2D6", 3),
        (285, "+3D6", 4),
        (364, "+3D6", 4),
        (365, "+4D6", 5),
    ],
)
def test_damage_bonus(total, dice, build):
    assert Character("", characteristics={"STR": total}).damage_bonus[1:] == (dice, build)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"scores": SCORES | {"APP": 45}}, "Take 5 back"),
        ({"scores": SCORES | {"STR": 62, "DEX": 68}}, "STR goes in fives"),
        ({"scores": SCORES | {"APP": 35, "STR": 65}}, "APP goes in fives from 40"),
        ({"starred": STARS[1:]}, "exactly 10"),
        (
            {"occupation_points": {"Sword": 50}, "personal_points": {"Sword": 6}},
            "Sword comes to 76",
        ),
        ({"personal_points": {"Law": 61, "Occult": 60}}, "Take back 1 personal point"),
        ({"occupation_points": dict.fromkeys(STARS, 27)}, "Take back 10 occupation points"),
        ({"experiences": ("Soldier", "")}, "1 to 5 words"),
        ({"experiences": ("Soldier", "soldier")}, "two different"),
    ],
)
def test_creation_refuses(change, says):
    with pytest.raises(RulesError, match=says):
        finish(replace(DRAFT, **change))


def test_a_base_above_the_cap_stands():
    scores = SCORES | {"EDU": 85, "DEX": 50}
    assert finish(replace(DRAFT, scores=scores)).value("Own Language") == 85


@pytest.mark.parametrize("seed", range(30))
def test_a_chance_character_is_legal(seed):
    assert sum(finish(random_draft(Seeded(seed))).characteristics.values()) == 460


def test_four_experiences_at_most():
    who = hope.learn(hope.learn(ANN, "Hunter").state, "Sleeps  Badly").state
    with pytest.raises(RulesError, match="4 is the most"):
        hope.learn(who, "Sailor")
    assert hope.learn(who, "Sailor", "Coward").state.experiences == (
        "Soldier",
        "Hunter",
        "Sleeps Badly",
        "Sailor",
    )


USED = replace(ANN, used=("Bow", "Sword"))


def test_rolling_to_grow_rewards_success_and_luck_creeps_back():
    who = play(levelling.roll_to_grow, [65, 4, 61, 51, 7], USED, DEFAULTS)
    assert (who.value("Bow"), who.value("Sword"), who.luck, who.used) == (69, 61, 57, ())


def test_the_option_rewards_failure():
    who = play(levelling.roll_to_grow, [65, 61, 4, 50], USED, table(growth_roll="failure"))
    assert (who.value("Bow"), who.value("Sword"), who.luck) == (66, 64, 50)


def test_the_mean_gain():
    assert all(levelling.expected_gain(n, DEFAULTS) == 1 + Fraction(n, 40) for n in range(94))
    assert levelling.expected_gain(99, DEFAULTS) == 0


def test_allotting():
    assert play(levelling.allot, [1], USED, {"Bow": 4, "Sword": 6}).value("Sword") == 66
    assert play(levelling.allot, [1], replace(ANN, used=("Bow",)), {"Bow": 6}).value("Bow") == 71


@pytest.mark.parametrize(
    ("points", "says"),
    [
        ({"Sword": 7}, "0 to 6"),
        ({"Bow": 6}, "above 75"),
        ({"Law": 1}, "not used"),
        ({"Sword": 5}, "Place 10"),
    ],
)
def test_allotting_refuses(points, says):
    with pytest.raises(RulesError, match=says):
        play(levelling.allot, [], USED.with_value("Bow", 70), points)
