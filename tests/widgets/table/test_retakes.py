"""Luck and overruling work on any roll of a step, in every game, and strike the old entry."""

from dataclasses import replace

import pytest

from lantern.widgets.coc import records as coc
from lantern.widgets.core.journal import LOG
from lantern.widgets.dark import records as dark
from lantern.widgets.house import records as house
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.coc.sheet.character import Spell
from pyrules.dark.investigator import Investigator
from tests.rules.coc.people import ANN
from tests.rules.house.people import ANN as HOUSE_ANN

OVERRULE = "Overrule a roll"


def playing(device, kind, who):
    device.put(kind, "ann", who)
    device.put(CHOSEN, kind.name, Choice("ann"))
    return lambda: device.get(kind, "ann")


def struck(device):
    return [entry.undone for entry in device.all(LOG).values()]


def test_luck_reaches_the_con_roll_for_a_wound_from_a_spells_overdraft(device):
    ann = playing(
        device, coc.INVESTIGATORS, replace(ANN, mp=0, spells=(Spell("Ward", "6", stage="cast"),))
    )
    magic = device.open("coc-magic").tap("Cast", 54)
    assert ann().body.unconscious
    magic.tap("Spend 4 Luck")
    assert (ann().hp, ann().luck, ann().body.unconscious, struck(device)) == (
        5,
        26,
        False,
        [True, False],
    )
    magic.tap("Undo")
    assert (ann().luck, ann().body.unconscious, struck(device)) == (30, True, [False, True, False])


def test_any_link_of_a_sanity_chain_can_be_overruled(device):
    ann = playing(device, coc.INVESTIGATORS, ANN)
    sanity = device.open("coc-sanity").tap("Roll Sanity", 90, 6, 10, 3, 4, 7)
    assert (ann().sanity, ann().mind.temporary_hours) == (54, 3)
    sanity.tap(OVERRULE, heard=["Sanity lost: 6", 4])
    assert (ann().sanity, ann().conditions, ann().mind.lost_today) == (56, [], 4)


def test_a_push_is_a_new_roll_which_can_itself_be_overruled(device):
    playing(device, coc.INVESTIGATORS, ANN)
    check = device.open("coc-check", name="Climb").tap("Roll", 57).tap("Push", 80)
    assert struck(device) == [False, False]
    assert "The push fails" not in check.tap(OVERRULE, heard=["Regular"]).result
    assert (struck(device), "Push" in check.buttons) == ([False, True, False], False)


def test_house_luck_reaches_a_dodge_that_led_to_a_major_wound(device):
    ann = playing(device, house.CHARACTERS, HOUSE_ANN)
    fight = device.open("house-fight").tap("Ann").tap("Add enemies", name="Guard", tier=2)
    fight.tap("GM's turn").tap("Attack with Guard").tap("Roll", 40, 60, 7, 30)
    assert (ann().hp, ann().body.major_wound) == (4, True)
    fight.tap("Reroll", 20)
    assert (ann().hp, ann().body.major_wound, ann().luck) == (11, False, 40)
    assert struck(device)[-2:] == [True, False]


def test_a_dark_insanity_roll_can_be_overruled(device):
    ann = playing(device, dark.INVESTIGATORS, Investigator("Ann", insanity=3))
    mind = device.open("dark-mind").tap("Insanity roll", 5)
    assert ann().insanity == 4
    assert "You hold together" in mind.tap(OVERRULE, heard=[2]).result
    assert (ann().insanity, struck(device)) == (3, [True, False])


def test_somebody_typed_into_a_running_chase_keeps_their_place_when_their_roll_is_overruled(device):
    chase = (
        device.open("coc-chase")
        .tap("A street chase")
        .tap("Roll for speed and start", 50, 50, 50, stay=True)
    )
    chase.tap("Add", 99, name="Cop", DEX=10).tap(OVERRULE, heard=["Extreme"])
    scene = device.get(coc.CHASES, "current")
    assert [scene.mov(id) for id, who in scene.people.items() if who.name == "Cop"] == [9]


@pytest.mark.parametrize("widget", ["coc-vitals", "dice"])
def test_a_step_with_no_roll_of_a_games_has_nothing_to_overrule(device, widget):
    screen = device.open(widget)
    screen.tap("Lower Luck") if widget == "coc-vitals" else screen.tap("D6", 3)
    assert OVERRULE not in screen.buttons
