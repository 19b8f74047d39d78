from dataclasses import replace

import pytest

from pyrules import RulesError
from pyrules.coc import Difficulty
from pyrules.coc.combat import attacks, gunfire
from pyrules.coc.combat.firearms import Fire, Spray
from pyrules.coc.combat.scene import Scene
from pyrules.coc.sheet.armoury import WEAPONS
from tests.rules.coc.people import ANN, ann, play, told, with_luck
from tests.rules.coc.scenes import said, step


def armed(name, loaded=2, **changes):
    weapon = replace(WEAPONS[name], loaded=loaded, **changes)
    return ann(weapons=(weapon,)).with_value(weapon.skill, 50)


def shoot(who, faces, band=0):
    fire = Fire(who.weapons[0].name, (Spray(""),), band=band)
    return step(Scene({"ann": who}), gunfire.shoot, faces, "ann", fire)


@pytest.mark.parametrize(
    ("name", "faces", "keywords", "says"),
    [
        ("Medium knife", [25, 2, 3], {}, "7 damage"),
        ("Medium knife", [10, 3], {}, "Impaled for 15 damage"),
        ("Medium knife", [10, 2, 3], {"fighting_back": True}, "7 damage"),
        ("Large club", [10], {}, "12 damage"),
    ],
)
def test_a_blows_damage_with_a_bonus_of_1d4(name, faces, keywords, says):
    assert says in told(play(attacks.attack, faces, armed(name), name, **keywords))


@pytest.mark.parametrize(
    ("name", "faces", "keywords", "says"),
    [
        ("Bow", [40, 5, 3], {}, "6 damage"),
        (".38 revolver", [1, 4], {}, "Impaled for 14 damage"),
        (".38 revolver", [10, 4], {"band": 2}, " 4 damage"),
        (".38 revolver", [1, 4], {"band": 2}, "Impaled for 14 damage"),
        ("12-gauge shotgun", [50, 3, 4], {"band": 1}, "7 damage"),
        ("12-gauge shotgun", [10], {}, " 24 damage"),
    ],
)
def test_a_shots_damage_with_a_bonus_of_1d4(name, faces, keywords, says):
    assert says in said(shoot(armed(name), faces, **keywords))


def test_a_gun_strikes_no_blow():
    with pytest.raises(RulesError, match="not for hand to hand"):
        play(attacks.attack, [], armed(".38 revolver"), ".38 revolver")


def test_damage_is_never_negative():
    assert play(attacks.roll_damage, [1], "1D3+DB", "-2", extreme=False, impales=False).state == 0


def test_range_doubles_twice_and_a_stone_goes_by_strength():
    assert [band[:2] for band in attacks.range_bands(WEAPONS[".38 revolver"], ANN)] == [
        (15, Difficulty.REGULAR),
        (30, Difficulty.HARD),
        (60, Difficulty.EXTREME),
    ]
    assert attacks.range_bands(WEAPONS["Thrown rock"], ANN)[0].yards == 14


def test_luck_turns_a_miss_into_damage_with_no_mark():
    hit = with_luck(attacks.attack, [57], [2, 1], ANN, "Unarmed")
    assert (hit.state.luck, hit.state.marks) == (23, ())
    assert "3 damage" in told(hit)


def test_each_shot_uses_a_round_until_the_gun_is_empty():
    who = armed(".38 revolver")
    for _ in range(2):
        who = shoot(who, [80]).who("ann")
    with pytest.raises(RulesError, match="empty"):
        shoot(who, [])


def test_an_automatic_jams_beyond_the_help_of_luck_until_it_is_cleared():
    name = ".32 automatic"
    assert shoot(armed(name), [98]).who("ann").weapons[0].loaded == 1
    ref = shoot(armed(name), [99, 4])
    jam = ref.who("ann")
    assert (ref.dice.transcript.offers, jam.weapons[0].loaded) == ((), 2)
    with pytest.raises(RulesError, match="jammed"):
        shoot(jam, [])
    assert play(attacks.clear_jam, [51], jam, name).state.weapons[0].jammed
    assert not play(attacks.clear_jam, [50], jam, name).state.weapons[0].jammed


def test_a_revolver_has_a_dud_instead():
    weapon = shoot(armed(".38 revolver"), [100]).who("ann").weapons[0]
    assert (weapon.jammed, weapon.loaded) == (False, 1)


@pytest.mark.parametrize(
    ("name", "fully", "loaded", "takes"),
    [
        (".38 revolver", False, 3, "1 round"),
        (".38 revolver", True, 6, "3 rounds"),
        (".32 automatic", False, 8, "1 round"),
    ],
)
def test_reloading(name, fully, loaded, takes):
    outcome = attacks.reload(armed(name, loaded=1), name, fully)
    assert outcome.state.weapons[0].loaded == loaded
    assert takes in told(outcome)
