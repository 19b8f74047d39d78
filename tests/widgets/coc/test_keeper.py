from dataclasses import replace

import pytest

from lantern.widgets.coc.records import INVESTIGATORS, NPCS, SAMPLE, STAND_INS, stand_in
from lantern.widgets.core.journal import LOG
from lantern.widgets.table.characters import CHOSEN, Choice
from pyrules.coc.creation.occupations import OCCUPATIONS
from pyrules.coc.sheet import ready_made
from tests.rules.coc.people import ANN, ann
from tests.rules.coc.scenes import armed
from tests.widgets.device import Refused


@pytest.fixture
def bert(device, sheet):
    device.put(STAND_INS, "bert", stand_in(ann(name="Bert"), "2031-10-31T20:15:00"))
    return lambda: device.get(STAND_INS, "bert")


def test_a_stand_in_keeps_the_numbers_and_none_of_the_story():
    copy = stand_in(replace(SAMPLE, secret_notes="x", notes="y"), "now")
    assert (copy.max_hp, copy.mov, copy.skills["Listen"], copy.weapons) == (
        12,
        8,
        20,
        SAMPLE.weapons,
    )
    assert not any((copy.backstory, copy.secret_notes, copy.notes, copy.tomes))


def test_the_party_at_a_glance(device, bert):
    screen = device.open("coc-party").tap("Add", name="Clara", Listen=65)
    assert "Ann HP 11 /11 Sanity 60 Luck" in screen.text
    assert "Build 1 DEX 60 Dodge 30 Spot 25 Listen 20 Psych. 10" in screen.text
    assert "Bert stand-in, as of 2031-10-31 20:15" in screen.text
    assert "Sanity – Luck – MP – Build 0 DEX 50 Dodge – Spot – Listen 65" in screen.text
    screen.tap("Save", HP=0)
    assert bert().hp == 0


def test_one_sanity_roll_for_all_rolls_sheets_and_asks_stand_ins(device, sheet, bert):
    device.put(NPCS, "wife", replace(ready_made.WEIR_WIFE, name="Weir-wife 2"))
    screen = device.open("coc-horror").tap("Roll Sanity", 61, 4, heard=[2], creature="wife")
    assert (sheet().sanity, sheet().mind.horrors, bert().sanity) == (56, {"Weir-wife": 4}, 58)
    with pytest.raises(Refused, match="Give the loss"):
        screen.tap("Roll Sanity", creature="")


def test_a_hidden_sanity_roll_that_fails_costs_its_loss_once(device, bert):
    screen = device.open("coc-horror")
    screen.tap("Roll Sanity", 61, 3, members=["bert"], loss="0/1D6", secretly=True)
    assert "3 Sanity lost" in screen.result
    assert bert().sanity == 57


def test_a_secret_roll_asks_nobody_and_marks_nothing(device, sheet, bert):
    assert "Passed: Ann." in device.open("coc-secret").tap("Roll in secret", 25, 26).result
    assert sheet() == ANN


def test_a_group_roll_asks_stored_stand_ins(device, bert):
    group = device.open("coc-group").tap("Roll", 90, heard=["Hard"], members=["ann", "bert"])
    assert "1 of 2 passed" in group.result


def test_a_group_is_everybody_but_those_last_left_out(device, bert):
    group = device.open("coc-group")
    assert [box["value"] for box in group.html.select("[name=members][checked]")] == ["ann", "bert"]
    group.tap("Roll", 90, members=["ann"])
    assert [box["value"] for box in group.html.select("[name=members][checked]")] == ["ann"]


def test_a_creature_is_made_edited_and_copied_without_touching_the_investigator(device, sheet):
    roster = device.open("coc-npcs").tap("New creature", name="Eel")
    device.open("coc-editor", npc="true").tap("Save numbers", STR=120, APP="", HP=3)
    device.open("coc-dossier").tap("Save", attacks="3", loss="1/1D6").type(
        secret_notes="Hates salt"
    )
    device.open("coc-magic", npc="true").tap("Add this spell", name="Chill", stage="cast")
    roster.tap("Make them").tap("Make them", copies=1)
    eels = {who.name: who for who in device.all(NPCS).values()}
    assert sorted(eels) == ["Eel", "Eel 1", "Eel 2", "Eel 3", "Eel 4", "Eel 5"]
    last = eels["Eel 5"]
    assert (last.hp, last.build, last.secret_notes, last.spells[0].name) == (
        10,
        2,
        "Hates salt",
        "Chill",
    )
    assert "APP" not in last.characteristics
    assert sheet() == ANN


@pytest.mark.parametrize("who", ready_made.INVESTIGATORS, ids=lambda who: who.name)
def test_ready_made_investigators_are_built_from_the_arrays(device, who):
    device.open("coc-roster").tap(who.name)
    (taken,) = device.all(INVESTIGATORS).values()
    trained = [taken.skills[name] for name in (*taken.occupation_skills, "Credit Rating")]
    assert sorted(taken.characteristics.values()) == [40, 50, 50, 50, 60, 60, 70, 80]
    assert (len(trained), sum(trained), len(taken.skills)) == (9, 460, 13)
    assert taken.occupation in [each.name for each in OCCUPATIONS]


def test_the_sheet_fires_volleys_with_each_modifier_shown(device, sheet):
    sheet(armed("Thompson", 47))
    weapons = device.open("coc-weapons").act("choose", {"name": ["Thompson"]}).type(mode="auto")
    assert weapons.result.count("Volley of") == 1
    weapons.type(bullets=8, modifiers=["Aimed"])
    assert "Aimed +1" in weapons.result
    assert "Later volley −1" in weapons.result
    assert "2 hits" in weapons.tap("Roll", 80, 3, 80, 1, 4, 5).result
    assert sheet().weapons[1].loaded == 12


def test_the_sheet_defends_and_offers_luck_only_to_whoever_rolled(device, sheet):
    screen = device.open("coc-defend").tap("Dodge", 37, heard=["Regular"])
    assert "The attack lands" in screen.result
    device.put(INVESTIGATORS, "bert", ann(name="Bert"))
    device.put(CHOSEN, INVESTIGATORS.name, Choice("bert"))
    assert "Spend 7 Luck" not in screen.buttons
    device.put(CHOSEN, INVESTIGATORS.name, Choice("ann"))
    assert "You dodge it" in screen.tap("Spend 7 Luck").result
    assert sheet().luck == 23


def test_the_odds_of_each_defence_follow_the_numbers(device):
    assert "Doing nothing You are hit 70%" in device.open("coc-exchange").type(attack=70).text


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("Handgun", "Firearms (Handgun)"),
        ("hard brawl", "Hard Fighting (Brawl)"),
        ("Own Language", "Language (Own)"),
        ("Firearms (Rifle)", "Firearms (Rifle/Shotgun)"),
        ("Listen roll", "Listen"),
    ],
)
def test_ask_knows_a_skill_by_what_people_call_it(device, typed, asked):
    screen = device.open("coc-ask").tap("Show the code", text=typed)
    assert screen.html.select_one(".name").text == asked


def test_a_secret_roll_stays_secret_when_it_is_overruled_and_undone(device, sheet):
    screen = device.open("coc-secret").tap("Roll in secret", 20)
    screen.tap("Overrule a roll", heard=["Failure"]).tap("Undo")
    events = [event for entry in device.all(LOG).values() for event in entry.events]
    assert {"Undone", "Overruled: Ann's Spot Hidden"} <= {event.title for event in events}
    assert {event.audience for event in events} == {"game master"}


def test_an_npcs_description_and_possessions_are_shown_and_kept(device):
    device.put(NPCS, "npc", ann(backstory={"Description": "Gaunt"}, gear="A black key"))
    device.put(CHOSEN, NPCS.name, Choice("npc"))
    dossier = device.open("coc-dossier").type(notes="Lies").type(text="Gaunt and grey")
    assert "Description Gaunt and grey" in dossier.text
    assert "Possessions A black key" in dossier.text
    printed = device.open("coc-paper", npc="true").text
    assert ("Gaunt and grey" in printed, "A black key" in printed) == (True, True)
