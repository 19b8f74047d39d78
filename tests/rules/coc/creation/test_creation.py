from dataclasses import replace

import pytest

from pyrules import RulesError
from pyrules.coc import damage_bonus, move_rate
from pyrules.coc.creation import scores, training
from pyrules.coc.creation.draft import Draft
from pyrules.coc.creation.finish import finish, random_draft
from pyrules.coc.creation.occupations import OCCUPATIONS, fitting
from pyrules.coc.options import Options
from pyrules.coc.sheet.money import wealth
from pyrules.coc.sheet.skill_names import proper_name
from pyrules.coc.sheet.skills import base_value, known_skills
from pyrules.dice import Scripted, Seeded
from pyrules.dice.replay import ReplayDice
from tests.rules.coc.people import SCORES, play

DRAFT = Draft(
    "Ann",
    rolled=SCORES,
    edu_rolls=(1,),
    edu_gains=(0,),
    luck_rolls=(45,),
    occupation="Doctor",
    occupation_points={"Credit Rating": 30, "Medicine": 70},
)


@pytest.mark.parametrize(
    ("total", "dice", "build"),
    [
        (64, "-2", -2),
        (65, "-1", -1),
        (84, "-1", -1),
        (85, "0", 0),
        (124, "0", 0),
        (125, "+1D4", 1),
        (164, "+1D4", 1),
        (165, "+1D6", 2),
        (204, "+1D6", 2),
        (205, "+2D6", 3),
        (524, "+5D6", 6),
        (525, "+6D6", 7),
    ],
)
def test_damage_bonus_and_build(total, dice, build):
    assert damage_bonus(total - 30, 30)[1:] == (dice, build)


@pytest.mark.parametrize(
    ("arguments", "rate"),
    [
        ((50, 50, 50, 30), 8),
        ((51, 51, 50, 39), 9),
        ((49, 49, 50, 40), 6),
        ((70, 60, 60, 52), 6),
        ((60, 60, 50, 89), 4),
    ],
)
def test_move_rate(arguments, rate):
    assert move_rate(*arguments) == rate


@pytest.mark.parametrize(
    ("rating", "era", "expected"),
    [
        (0, "1920s", ("Penniless", 0.5, 0, 0.5)),
        (9, "1920s", ("Poor", 9, 90, 2)),
        (50, "1920s", ("Wealthy", 250, 25_000, 50)),
        (98, "modern", ("Rich", 39_200, 3_920_000, 5_000)),
        (99, "modern", ("Super rich", 1_000_000, 100_000_000, 100_000)),
    ],
)
def test_money(rating, era, expected):
    assert wealth(rating, era) == expected


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        ("spot hidden", 25),
        ("science(mathematics)", 10),
        ("Science (Tides)", 1),
        ("language (own)", 60),
        ("survival (Sea)", 10),
        ("Dowsing", 1),
    ],
)
def test_base_values(typed, base):
    assert base_value(proper_name(typed), SCORES) == base


def test_siz_int_and_edu_are_two_dice_and_six():
    draft = play(scores.roll_characteristics, [1] * 21, Draft()).state
    assert draft.rolled == dict.fromkeys(SCORES, 15) | {"SIZ": 40, "INT": 40, "EDU": 40}


def test_each_edu_check_meets_the_edu_that_the_last_one_left():
    fifty = Draft(age=52, rolled=SCORES, deductions={"STR": 4, "DEX": 6})
    draft = play(scores.roll_for_age, [61, 10, 70, 71, 2, 3, 3, 3], fifty).state
    assert scores.aged(draft) == SCORES | {"STR": 66, "DEX": 54, "APP": 40, "EDU": 72}
    assert scores.luck(draft) == 45


def test_an_edu_check_keeps_its_gain_when_the_one_before_is_overruled():
    forty = Draft(age=42, rolled=SCORES, deductions={"STR": 5})
    both = ReplayDice(Scripted([99, 2, 98, 9, 3, 3, 3]))
    assert scores.education(scores.roll_for_age(both, forty).state) == 60 + 2 + 9
    again = ReplayDice(
        Scripted([]), both.transcript.overruled(Scripted([], ["An EDU check: 99", "1"]))
    )
    assert scores.education(scores.roll_for_age(again, forty).state) == 60 + 9


def test_going_back_keeps_the_dice_and_throws_only_what_is_missing():
    draft = play(scores.roll_for_age, [50, 3, 3, 3], Draft(rolled=SCORES)).state
    lower = replace(draft, rolled=SCORES | {"EDU": 45})
    assert scores.education(lower) is None
    assert scores.education(play(scores.roll_for_age, [4], lower).state) == 49
    young = play(scores.roll_for_age, [5, 5, 5], replace(draft, age=17)).state
    assert (scores.education(young), scores.luck(young)) == (55, 75)


def test_a_finished_investigator():
    who = finish(
        replace(DRAFT, interest_points={"Dodge": 10, "Medicine": 4}, weapons=(".38 revolver",))
    )
    assert (who.hp, who.mp, who.sanity, who.luck, who.mov, who.db) == (11, 12, 60, 45, 8, "+1D4")
    assert (who.skill("Medicine"), who.skill("Dodge"), who.cash, who.assets) == (
        75,
        40,
        "$60",
        "$1,500",
    )
    assert [(weapon.name, weapon.loaded) for weapon in who.weapons] == [
        ("Unarmed", 0),
        (".38 revolver", 6),
    ]


def test_the_quick_array_ignores_bases_and_frees_what_credit_rating_cannot_take():
    draft = replace(
        DRAFT, quick=True, occupation="Drifter", hobbies=("Swim",), spare_points={"Jump": 30}
    )
    assert training.remainders(draft) == {"hobbies": 3, "spare points": 5}
    skills = finish(draft).skills
    assert [skills[name] for name in ("Climb", "Jump", "Credit Rating", "Swim")] == [70, 90, 5, 40]


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"name": ""}, "a name"),
        ({"rolled": SCORES | {"CON": 12}}, "old edition's score. Here it is 60"),
        ({"rolled": SCORES | {"CON": 95}}, "from 15 to 90"),
        ({"method": "points", "points": SCORES}, "20 more than your 460"),
        ({"method": "array", "array": SCORES}, "Use each"),
        ({"luck_rolls": ()}, "Roll for education and Luck"),
        ({"age": 45, "edu_rolls": (1, 1), "edu_gains": (0, 0)}, "Take exactly 5"),
        ({"occupation": "Hacker"}, "no hacker in the 1920s"),
        ({"picks": {"Doctor": ("",) * 6 + ("Law", "Law")}}, "chosen twice"),
        ({"occupation_points": {"Credit Rating": 29}}, "from 30 to 80, not 29"),
        (
            {"occupation_points": {"Credit Rating": 80, "Medicine": 90, "Psychology": 71}},
            "take back 1",
        ),
        ({"interest_points": {"Swim": 70, "Jump": 71}}, "Too many interest points"),
        ({"interest_points": {"Medicine": 29}}, "Medicine is 100"),
    ],
)
def test_an_illegal_draft_says_what_is_wrong(changes, says):
    with pytest.raises(RulesError, match=says):
        finish(replace(DRAFT, **changes))


def test_points_never_buy_cthulhu_mythos_and_the_cap_is_an_option():
    assert (
        finish(replace(DRAFT, interest_points={"Cthulhu Mythos": 9})).skill("Cthulhu Mythos") == 0
    )
    with pytest.raises(RulesError, match="limit is 75"):
        finish(replace(DRAFT, interest_points={"Medicine": 5}), Options(skill_cap=True))


@pytest.mark.parametrize("job", OCCUPATIONS.rows, ids=lambda job: job.name)
def test_every_occupation_has_eight_places_that_can_be_filled(job):
    assert all(fitting((name,), known_skills("modern")) for slot in job.slots for name in slot)
    assert len(set(training.picks(Draft(era="modern", occupation=job.name)))) == 8


@pytest.mark.parametrize("era", ["1920s", "modern"])
def test_an_investigator_made_by_chance_is_legal_with_every_point_spent(era):
    for seed in range(150):
        draft = random_draft(Seeded(seed), era)
        assert finish(draft, Options(skill_cap=True)).hp > 0
        assert set(training.remainders(draft).values()) == {0}
