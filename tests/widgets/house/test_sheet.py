from dataclasses import replace

import pytest

from lantern.widgets.house.records import CHARACTERS
from lantern.widgets.table.sending import SHARING, Sharing
from pyrules.house.sheet.character import Body, Piece
from tests.rules.house.people import ANN, SCORES
from tests.widgets.device import Refused


def test_making_a_character(device):
    create = device.open("house-create")
    with pytest.raises(Refused, match="Place 140 more"):
        create.tap("Next")
    assert "HP 11 Stress 55 Luck 50 MP 11 MOV 9" in create.type(**SCORES).text
    stars = ["Axe", "Bow", "Brawl", "Charm", "Climb", "Dodge", "Drive", "Jump", "Sailing", "Sword"]
    create.tap("Next").tap("Add", name="Sailing").tap("Next", starred=stars)
    with pytest.raises(Refused, match="Sword comes to 80") as refusal:
        create.tap("Next", **{"occupation Sword": 60})
    assert refusal.value.field == "personal Sword"
    create.tap("Next", **{"occupation Sword": 50, "personal Sword": 5, "occupation Sailing": 30})
    create.tap("Finish", name="Bo", first="Soldier", second="Coward", weapon="Axe")
    (who,) = device.all(CHARACTERS).values()
    assert (who.skills, who.weapons[-1].name) == ({"Sailing": 31, "Sword": 75}, "Axe")


def test_a_fear_is_called_out_and_cannot_be_rerolled(device, ann):
    skills = device.open("house-skills").tap("Sword").tap("Roll", 93)
    assert "Call out “Fear” to the GM" in skills.result
    assert "Reroll" not in skills.buttons


def test_one_experience_a_roll_and_it_is_not_left_on(device, ann):
    roll = device.open("house-roll").tap("Roll", 80, 15, experience=["Soldier", "Coward"])
    assert (ann().hope, "Regular success" in roll.result) == (1, True)
    roll.tap("Roll", 15)
    assert ann().hope == 1


def test_luck_rerolls_an_attack_once_and_hope_is_paid_once(device, ann):
    weapons = device.open("house-weapons").tap("Attack", within="li:last-child")
    weapons.tap("Roll", 70, tier=2, experience="Soldier").tap("Reroll", 55, 6)
    assert "Tell the GM: Regular, 7 damage" in weapons.result
    assert (ann().luck, ann().hope) == (40, 1)
    assert "Reroll" in weapons.tap("Undo").buttons
    assert "Reroll" not in weapons.tap("Reroll", 71).buttons
    assert ann().luck == 40


def test_luck_takes_back_a_death(device, ann):
    ann(replace(ANN, hp=0, body=Body(True, True, True)))
    wounds = device.open("house-wounds").tap("Roll CON to stay alive", 70)
    assert ann().body.dead
    wounds.tap("Reroll", 20)
    assert (ann().body.dead, ann().luck) == (False, 40)


def test_a_reroll_lapses_when_the_sheet_changes(device, ann):
    skills = device.open("house-skills").tap("STR").tap("Roll", 70)
    device.open("house-vitals").tap("Lower HP")
    assert "Reroll" not in skills.buttons
    with pytest.raises(Refused, match="already been settled"):
        skills.act("spend_luck", {"roll": ["/STR/1"]})
    assert ann().hp == 10


def test_hope_and_luck_buy_other_things(device, ann):
    ann(replace(ANN, hope=4))
    hope = device.open("house-hope").tap("Help an ally").tap("Avoid a hit or hazard")
    hope.tap("Roll together", 80, heard=["Hard"], name="Sword", difficulty="hard")
    assert "You both succeed" in hope.result
    hope.tap("Gain it", text="Held the Bridge", replacing="Coward")
    assert (ann().hope, ann().luck, ann().experiences) == (0, 25, ("Soldier", "Held the Bridge"))


def test_weapons_are_taken_invented_and_dodged_with(device, ann):
    weapons = device.open("house-weapons").tap("Take it", name="Axe", flaws=["metal"])
    weapons.tap("Add it", name="Flail", skill="brawl", damage="2d4")
    assert "Axe 1D8+½DB · Weak metal Attack 15 Flail 2D4+DB Attack 25" in weapons.text
    assert "not enough" in weapons.tap("Dodge").tap("Roll", 30, difficulty="hard").result


def test_armour_wounds_and_healing(device, ann):
    armour = device.open("house-armour").tap("Add it", tier=3).tap("Note a refit")
    assert "DR 4 physical · DEX penalty 10" in armour.text
    device.open("house-wounds").tap("Take it", 60, damage=10)
    assert (ann().hp, ann().armour) == (5, (Piece(1, 3, eased=10, soaked=4),))
    device.open("house-healing").tap("First Aid", heard=["Regular"]).tap(
        "Medicine", heard=["Hard", 2]
    )
    assert (ann().hp, ann().conditions) == (7, [])


def test_stress_herbs_rest_and_levelling(device, ann):
    device.open("house-stress").tap("Set", limit=50).tap("Check Stress", 20, 5, 2)
    device.open("house-herbs").tap("Search", 10)
    assert (ann().stress, ann().hp, ann().herbs) == (50, 9, 1)
    device.open("house-rest").type(length="long").tap("Rest", picks=["Tend wounds", "Prepare"])
    levelling = device.open("house-levelling").tap("Used", name="Sword")
    assert "3.75 points on average" in levelling.text
    levelling.tap("Allot them", 3, Nature=4, Sword=6)
    assert (ann().hp, ann().hope, ann().value("Nature"), ann().value("Sword")) == (11, 3, 14, 66)


def test_anything_can_be_set_by_hand(device, ann):
    editor = (
        device.open("house-editor").tap("Set numbers", CON=70, Luck=12).tap("Set skills", Swim=55)
    )
    editor.tap("Add", name="Sailing", value=30).tap("Set conditions", major_wound=True).type(
        text="Owes Bo"
    )
    who = ann()
    assert (who.max_hp, who.luck, who.value("Swim"), who.value("Sailing")) == (13, 12, 55, 30)
    assert (who.conditions, who.notes) == (["Major wound"], "Owes Bo")


@pytest.mark.parametrize(
    ("table", "row", "cell", "text"),
    [
        ("armour", "Plate", "dr", "7"),
        ("tiers", "Tier 1", "hp", ""),
        ("weapons", "Bow", "damage", "1D6 fire"),
        ("weapons", "Bow", "damage", "1/1D6"),
        ("weapons", "Bow", "range", "far"),
        ("rests", "Prepare", "long", "lots"),
        ("modifiers", "Fear", "shift", "²"),
    ],
)
def test_a_bad_edit_is_refused_beside_its_cell(device, table, row, cell, text):
    with pytest.raises(Refused) as refusal:
        device.open("house-table", id=table).tap(row).tap("Save", **{cell: text})
    assert refusal.value.field == cell


def test_the_sheet_and_the_text_follow_an_edit_and_its_reset(device, ann):
    table = device.open("house-table", id="weapons").tap("Long sword").tap("Save", damage="2d6")
    assert table.html.select_one(".edited button.notation")["data-field-text"] == "2D6"
    assert "Long sword 2D6+DB" in device.open("house-weapons").text
    table.tap("Long sword").tap("Reset this row")
    assert "Long sword 1D8+1+DB" in device.open("house-weapons").text


def test_the_walk_is_shown_step_by_step(device):
    walk = device.open("house-walk").type(situations=["Target flanked"], experience="yes")
    assert "Elite Tier 3 Target flanked −1 Tier 2 Experience −1 Tier 1 60% to succeed" in walk.text
    assert "Keep your Hope" in walk.type(tier=1).text


def test_one_tap_shows_the_stand_ins_code(device, ann):
    assert device.open("house-vitals").tap("QR code for the GM").reply["go"] == "share/"
    assert device.get(SHARING, "current") == Sharing("house", "house-character/ann", stand_in=True)


@pytest.mark.parametrize(("mythos", "stress"), [(44, 55), (50, 49), (120, 0)])
def test_stress_is_never_above_99_less_cthulhu_mythos(device, ann, mythos, stress):
    skills = {name: [str(value)] for name, value in ann().all_skills.items()}
    editor = device.open("house-editor")
    editor.act("set_skills", skills | {"Cthulhu Mythos": [str(mythos)]})
    assert ann().stress == stress
    assert (f"Stress {stress}" in editor.result) == (stress != 55)


@pytest.mark.parametrize(("faces", "luck"), [((51, 7), 57), ((50,), 50)])
def test_luck_comes_back_after_a_night_with_no_skill_rolled(device, ann, faces, luck):
    device.open("house-levelling").tap("Roll to regain Luck", *faces)
    assert ann().luck == luck
