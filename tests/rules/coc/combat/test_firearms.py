from dataclasses import replace

import pytest

from pyrules import RulesError
from pyrules.coc import Level
from pyrules.coc.combat import fight
from pyrules.coc.combat.firearms import Fire, Spray, plan
from pyrules.coc.combat.scene import Stance
from pyrules.coc.options import Options
from pyrules.dice import Scripted
from tests.rules.coc.scenes import THUG, armed, brawl, said, step, thug

REVOLVER = ".38 revolver"
OX = thug(name="Ox", hp=200, stated={"Max HP": 200})


def fire(name, bullets=1, **terms):
    return Fire(name, (Spray("foe", bullets),), **terms)


def dice(scene, fire, **options):
    return [shot.bonus for shot in plan(scene, "ann", fire, Options(**options))]


def shoot(scene, faces, fire, **options):
    return step(scene, fight.shoot, faces, "ann", fire, **options)


def standing(scene, **stance):
    return replace(scene, stances={"ann": Stance(**stance)})


def test_three_handgun_shots_under_both_readings():
    scene = brawl(armed(REVOLVER))
    assert dice(scene, fire(REVOLVER, 3)) == [0, -1, -2]
    assert dice(scene, fire(REVOLVER, 3), handgun_shots="flat") == [-1, -1, -1]
    assert dice(scene, fire(REVOLVER), handgun_shots="flat") == [0]
    assert dice(brawl(armed("12-gauge shotgun")), fire("12-gauge shotgun", 2)) == [0, 0]


def test_three_shots_of_eight_leave_five_and_the_second_band_is_hard():
    gun = ".32 automatic"
    ref = shoot(brawl(armed(gun)), [26, 25, 1, 90, 1, 1, 4], fire(gun, 3, band=1))
    assert (ref.who("ann").weapons[1].loaded, ref.who("foe").hp) == (5, 8)


@pytest.mark.parametrize("heard", [False, True])
def test_a_shot_keeps_its_damage_when_the_one_before_is_overruled(heard):
    scene = brawl(replace(armed(REVOLVER, 90), stand_in=heard), OX)
    faces, calls = ([], ["Regular", "Regular", "2", "9"]) if heard else ([50, 50, 5, 2, 9], [])
    both = step(scene, fight.shoot, faces, "ann", fire(REVOLVER, 2), heard=calls)
    assert both.who("foe").hp == 200 - 2 - 9
    first = both.dice.transcript.results[0].id
    missed = both.dice.transcript.overruled(Scripted([], [first, "Failure"]))
    assert step(scene, fight.shoot, [], "ann", fire(REVOLVER, 2), again=missed).who("foe").hp == 191


def test_an_aim_helps_only_the_first_volley():
    scene = standing(brawl(armed("Thompson", 47)), aiming=True)
    assert dice(scene, fire("Thompson", 12, mode="auto")) == [1, -1, -2]


def test_penalty_dice_past_two_become_difficulty_until_it_is_impossible():
    scene = brawl(armed("Thompson", 20))
    shots = plan(scene, "ann", fire("Thompson", 17, mode="auto"), Options())
    assert [shot.bullets for shot in shots] == [3, 3, 3, 3, 3, 2]
    assert [shot.needed for shot in shots[2:]] == [
        Level.REGULAR,
        Level.HARD,
        Level.EXTREME,
        Level.CRITICAL,
    ]
    with pytest.raises(RulesError, match="Volley 7 could not"):
        plan(scene, "ann", fire("Thompson", 19, mode="auto"), Options())


@pytest.mark.parametrize(
    ("faces", "band", "lost"),
    [
        ([40, 1, 1], 0, 6),
        ([10, 1, 1, 1, 1, 1], 0, 2 * 15 + 3 * 3),
        ([10, 1, 1, 1, 1, 1], 2, 5 * 3),
        ([51], 0, 0),
    ],
)
def test_what_a_volley_of_five_does(faces, band, lost):
    ref = shoot(brawl(armed("Thompson"), OX), faces, fire("Thompson", 5, mode="auto", band=band))
    assert 200 - ref.who("foe").hp == lost


def test_a_sweep_wastes_a_bullet_a_yard_and_armour_counts_against_each():
    scene = brawl(armed("Thompson", 40), OX, other=thug(armour=2))
    sweep = Fire("Thompson", (Spray("foe", 4), Spray("other", 4, 3)), "auto")
    ref = shoot(scene, [90, 30, 1, 1, 2], sweep)
    assert (ref.who("ann").weapons[1].loaded, ref.who("other").hp) == (9, 9)


def test_a_burst_is_one_volley_of_submachine_gun():
    gun = "M16A2 (modern)"
    ref = shoot(brawl(armed(gun)), [15, 1, 2], fire(gun, mode="burst"))
    assert (ref.who("ann").weapons[1].loaded, ref.who("foe").hp) == (27, 9)
    assert "Submachine Gun) 15" in said(ref)


@pytest.mark.parametrize(
    ("foe", "modifiers", "net"),
    [
        (thug(stated={"Build": 4}), (), 1),
        (thug(stated={"Build": -2}), (), -1),
        (THUG.with_body(prone=True), (), -1),
        (THUG.with_body(prone=True), ("Point-blank",), 1),
        (THUG, ("Half hidden", "Fast target", "Into a melee"), -2),
    ],
)
def test_modifiers(foe, modifiers, net):
    assert dice(brawl(armed(REVOLVER), foe), fire(REVOLVER, modifiers=modifiers)) == [net]


@pytest.mark.parametrize(
    ("moved", "moving", "net"), [("short", "any", -1), ("short", "far", 0), ("far", "far", -1)]
)
def test_moving_and_shooting(moved, moving, net):
    assert dice(standing(brawl(armed(REVOLVER)), moved=moved), fire(REVOLVER), moving=moving) == [
        net
    ]


@pytest.mark.parametrize(
    ("diving", "faces"), [("free", [90, 1]), ("rolled", [50, 90, 1]), ("rolled", [51, 90])]
)
def test_a_dive_costs_the_next_attack_whether_or_not_it_works(diving, faces):
    scene = shoot(
        brawl(armed(REVOLVER)), faces, fire(REVOLVER, response="dive"), diving=diving
    ).scene
    assert scene.attacks_left("foe") == 0
    assert step(scene, fight.end_turn, [], "foe").scene.attacks_left("foe") == 1


def test_a_stone_can_be_dodged_and_a_bullet_only_fought():
    rock = brawl(armed("Thrown rock"))
    assert shoot(rock, [40, 40], fire("Thrown rock", response="dodge")).who("foe").hp == 12
    assert shoot(rock, [20, 40, 2, 3], fire("Thrown rock", response="dodge")).who("foe").hp == 9
    gun, back = brawl(armed(REVOLVER)), fire(REVOLVER, 2, response="fight back")
    assert shoot(gun, [40, 20, 3], back).who("ann").hp == 8
    with pytest.raises(RulesError, match="nobody fights back against gunfire"):
        shoot(gun, [], back, fighting_back="thrown")
    with pytest.raises(RulesError, match="Nobody dodges a bullet"):
        shoot(gun, [], fire(REVOLVER, response="dodge"))


def test_a_jam_ends_the_firing_and_takes_its_rounds_to_clear():
    gun = ".32 automatic"
    ref = shoot(brawl(armed(gun)), [90, 99, 1, 2], fire(gun, 3))
    assert (ref.who("ann").weapons[1].loaded, ref.who("ann").weapons[1].jammed) == (7, True)
    for faces in ([], [50]):
        scene = step(ref.scene, fight.end_turn, [], "foe").scene
        ref = step(scene, fight.tend_weapon, faces, "ann", gun)
        assert ref.who("ann").weapons[1].jammed is not bool(faces)


def test_ammunition_limits_the_shots_and_one_round_can_be_loaded_and_fired():
    with pytest.raises(RulesError, match="only 2 rounds"):
        shoot(brawl(armed(REVOLVER, loaded=2)), [], fire(REVOLVER, 3))
    empty = brawl(armed(REVOLVER, loaded=0))
    ref = shoot(empty, [20, 4, 3], fire(REVOLVER, modifiers=("Load and fire",)))
    assert (ref.who("ann").weapons[1].loaded, ref.who("foe").hp) == (0, 9)
    assert step(empty, fight.tend_weapon, [], "ann", REVOLVER).who("ann").weapons[1].loaded == 2


def test_a_belt_takes_two_rounds():
    ref = step(
        brawl(armed("Thompson", loaded=0, feed="belt")), fight.tend_weapon, [], "ann", "Thompson"
    )
    assert ref.who("ann").weapons[1].loaded == 0
    ref = step(replace(ref.scene, done=()), fight.tend_weapon, [], "ann", "Thompson")
    assert ref.who("ann").weapons[1].loaded == 20


def test_a_fumble_into_a_melee_hits_a_friend():
    scene = brawl(armed(REVOLVER, 40), friend=thug(name="Bert", luck=20))
    ref = shoot(
        scene, [97, 1, 4], fire(REVOLVER, modifiers=("Into a melee",)), heard=["Bert, Luck 20"]
    )
    assert (ref.who("foe").hp, ref.who("friend").hp) == (12, 8)
