import pytest

from pyrules import RulesError
from pyrules.coc.health import harm, healing, wounds
from pyrules.coc.options import Options
from pyrules.coc.sheet.character import Body
from tests.rules.coc.people import ANN, ann, play, with_luck

WOUNDED = ann(hp=2, body=Body(major_wound=True))
DYING = ann(hp=0, body=Body(major_wound=True, dying=True, unconscious=True))
STABLE = ann(hp=1, body=Body(major_wound=True, dying=True, stabilised=True, unconscious=True))


@pytest.mark.parametrize(
    ("who", "damage", "faces", "hp", "conditions"),
    [
        (ANN, 5, [], 6, []),
        (ANN, 6, [50], 5, ["Major wound", "Prone"]),
        (ANN, 6, [51], 5, ["Unconscious", "Major wound", "Prone"]),
        (ANN, 11, [], 0, ["Dying", "Unconscious", "Major wound", "Prone"]),
        (ANN, 12, [], 0, ["Dead"]),
        (ann(hp=3), 5, [], 0, ["Unconscious", "Prone"]),
        (WOUNDED, 2, [], 0, ["Dying", "Unconscious", "Major wound", "Prone"]),
        (STABLE, 1, [], 0, ["Dying", "Unconscious", "Major wound", "Prone"]),
        (ann(armour=1), 6, [], 6, []),
        (ann(armour=5, hp=7), 2, [], 7, []),
        (ann(hp=7), -1, [], 7, []),
    ],
)
def test_one_blow_against_eleven_hit_points(who, damage, faces, hp, conditions):
    after = play(wounds.take_damage, faces, who, damage).state
    assert (after.hp, after.conditions) == (hp, conditions)


def test_by_the_option_equal_damage_kills():
    assert play(wounds.take_damage, [], ANN, 11, Options(instant_death="equal")).state.body.dead


@pytest.mark.parametrize(
    ("who", "roll", "hp", "first"),
    [
        (DYING, 50, 0, "Dying"),
        (DYING, 51, 0, "Dead"),
        (STABLE, 50, 1, "Stabilised"),
        (STABLE, 51, 0, "Dying"),
    ],
)
def test_the_dying_roll_con(who, roll, hp, first):
    after = play(wounds.dying_roll, [roll], who).state
    assert (after.hp, after.conditions[0]) == (hp, first)


@pytest.mark.parametrize(("who", "first"), [(DYING, "Dying"), (STABLE, "Stabilised")])
def test_luck_can_turn_a_dying_roll(who, first):
    after = with_luck(wounds.dying_roll, [55], [], who).state
    assert (after.hp, after.luck, after.conditions[0]) == (who.hp, 25, first)


def test_luck_can_keep_somebody_conscious():
    assert not with_luck(wounds.take_damage, [52], [], ANN, 6).state.body.unconscious


def test_first_aid_then_medicine_save_the_dying():
    with pytest.raises(RulesError, match="First Aid must stabilise"):
        play(healing.medicine, [], DYING, [60])
    who = DYING
    for _ in range(3):
        who = play(healing.first_aid, [90], who, [30]).state
    who = play(healing.first_aid, [90, 20], who, [30, 20]).state
    assert (who.hp, who.conditions[0]) == (1, "Stabilised")
    who = play(healing.medicine, [2], who, [None], heard=["Regular"]).state
    assert (who.hp, who.conditions) == (3, ["Major wound"])


@pytest.mark.parametrize("rolls", [[30], [31, 31], [31, 30]])
def test_first_aid_is_one_success_or_two_tries_for_each_injury(rolls):
    who = ann(hp=5)
    for roll in rolls:
        who = play(healing.first_aid, [roll], who, [30]).state
    assert who.hp == 5 + (30 in rolls)
    with pytest.raises(RulesError, match="all it can"):
        play(healing.first_aid, [], who, [30])
    hurt_again = play(wounds.take_damage, [], who, 1).state
    assert play(healing.first_aid, [30], hurt_again, [30]).state.hp == who.hp


def test_late_medicine_is_hard():
    assert play(healing.medicine, [31], ann(hp=5), [60], late=True).state.hp == 5
    assert play(healing.medicine, [30, 3], ann(hp=5), [60], late=True).state.hp == 8


@pytest.mark.parametrize(
    ("hp", "faces", "after", "wounded"),
    [
        (2, [51], 2, True),
        (2, [100], 2, True),
        (2, [11, 3], 5, True),
        (3, [50, 3], 6, False),
        (2, [10, 1, 1], 4, False),
    ],
)
def test_a_week_with_a_major_wound(hp, faces, after, wounded):
    who = play(healing.convalesce, faces, WOUNDED.with_value("HP", hp)).state
    assert (who.hp, who.body.major_wound) == (after, wounded)


@pytest.mark.parametrize(
    ("grade", "faces", "keywords", "hp"),
    [
        ("Strong", [11, 2, 3], {}, 6),
        ("Strong", [10, 4], {}, 7),
        ("Mild", [10], {}, 11),
        ("Mild", [10, 9], {"options": Options(poison="halved")}, 7),
        ("Lethal", [1, 1, 1], {}, 9),
        ("Lethal", [1], {"waive_critical": True}, 11),
    ],
)
def test_poison_ignores_armour_and_yields_to_an_extreme_con_roll(grade, faces, keywords, hp):
    assert play(harm.poison, faces, ann(armour=5, luck=0), grade, **keywords).state.hp == hp


def test_drowning_hurts_every_round_after_the_first_failure_and_kills_at_zero():
    who = play(harm.suffocate, [50], ann(armour=5)).state
    who = play(harm.suffocate, [26, 5], who, exerting=True).state
    who = play(harm.suffocate, [5], who).state
    assert (who.hp, who.body.major_wound) == (1, False)
    assert play(harm.suffocate, [1], who).state.body.dead


def test_luck_can_buy_the_weekly_roll_but_a_push_cannot():
    wounded = ann(hp=1).with_body(major_wound=True)
    week = play(healing.convalesce, [54], wounded)
    assert (week.state.hp, hasattr(week, "attempt")) == (1, False)
    mended = with_luck(healing.convalesce, [54], [2], wounded).state
    assert (mended.hp, mended.luck) == (3, 26)


def test_luck_takes_back_what_poison_or_suffocation_did():
    milder = with_luck(harm.poison, [14, 2, 2], [3], ANN, "Strong").state
    assert (milder.hp, milder.luck) == (8, 26)
    held = with_luck(harm.suffocate, [53, 4], [], ANN).state
    assert (held.hp, held.luck, held.body.suffocating) == (11, 27, False)
