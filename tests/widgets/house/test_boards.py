import json
from dataclasses import replace
from pathlib import Path

import pytest

from lantern.widgets.core.store import RecordType
from lantern.widgets.house import records
from lantern.widgets.house.records import BATTLES, CHARACTERS, GM_BOARDS, STAND_INS, STOCK, stand_in
from pyrules import plain
from tests.released.test_saved_data import covers
from tests.rules.house.people import ANN
from tests.widgets.device import Refused


def guard_and_ann(device):
    return device.open("house-fight").tap("Ann").tap("Add enemies", name="Guard", tier=2)


def board(device):
    return device.get(GM_BOARDS, "current")


def test_a_sheet_here_is_rolled_for_and_written_to(device, ann):
    fight = guard_and_ann(device).tap("Attack with Ann").type(situations=["Target flanked"])
    assert "60% to succeed" in fight.text
    assert "Guard takes 4" in fight.tap("Roll", 55, 60, 5).result
    fight.tap("GM's turn").tap("Attack with Guard").tap("Roll", 40, 80, 3)
    assert (ann().hp, ann().used) == (8, ("Sword", "Dodge"))
    fight.tap("Reroll", 70)
    assert (ann().hp, ann().luck) == (8, 40)


def test_a_stand_in_is_asked_and_told(device):
    device.put(STAND_INS, "ann", stand_in(ANN, "2031-10-31T20:00:00"))
    fight = (
        guard_and_ann(device).tap("Attack with Ann").tap("Ask for the roll", 60, heard=["Hard", 9])
    )
    assert "Guard takes 7" in fight.result
    fight.tap("GM's turn").tap("Attack with Guard").tap("Roll", 20, 6, heard=["Regular", "Hard"])
    assert "Tell Ann: 6 damage" in fight.result
    assert "The CON roll passed" in fight.result
    assert (device.get(STAND_INS, "ann").hp, "Major wound" in fight.text) == (5, True)


def test_a_board_plays_on_when_a_sheet_has_gone(device, ann):
    ann(replace(ANN, notes="Private"))
    fight = guard_and_ann(device)
    del device.records[CHARACTERS.key("ann")]
    assert "Private" not in device.records[GM_BOARDS.key("current")]
    assert (
        "as heard" in fight.tap("Attack with Ann").tap("Ask for the roll", heard=["Failure"]).result
    )
    assert device.all(CHARACTERS) == {}


def test_fear_is_banked_as_it_is_rolled_or_spent_for_nothing(device, ann):
    pool = device.open("house-fear").tap("Bank a Fear")
    fight = guard_and_ann(device).tap("Attack with Ann").tap("Roll", 93)
    assert board(device).fear == 2
    fight.tap("Critical failure")
    assert (board(device).fear, "Critical failure" in fight.buttons) == (1, False)
    with pytest.raises(Refused, match="the GM has 0"):
        pool.tap("A complication").tap("A complication")


def test_an_overruled_roll_is_played_again_and_logged(device, ann):
    fight = guard_and_ann(device).tap("Attack with Ann").tap("Roll", 70)
    fight.tap("Overrule a roll", 60, 5, heard=["Hard"])
    assert "Ann's Sword counts as Hard" in fight.result
    assert board(device).enemies["enemy Guard"].lost == 4
    fight.tap("Overrule a roll", heard=["Guard's Dodge: Failure", "Regular"])
    assert "Guard dodges" in fight.result
    assert board(device).enemies["enemy Guard"].lost == 0


def test_the_beaten_are_salvaged_once_and_crafted_into_armour(device, ann):
    fight = device.open("house-fight").tap("Ann").tap("Add enemies", name="Thug", tier=1, count=2)
    for id in ("enemy Thug 1", "enemy Thug 2"):
        fight.act("adjust", {"id": [id], "by": ["-8"]})
    shop = device.open("house-workshop").tap("Salvage Thug 1", 20, 70, advantage=True)
    shop.act("salvage", {"id": ["enemy Thug 2"], "heard": ["true"]}, heard=[45])
    assert not [label for label in shop.buttons if "Thug" in label]
    shop.tap("Craft", 70).tap("Reroll", 30)
    assert (device.get(STOCK, "current").of(1), ann().armour[0].eased, ann().luck) == (15, 10, 40)
    shop.tap("Set the stock", **{"tier 2": 100}).tap("Craft", heard=["Extreme"], tier=2, crafter="")
    assert "add studded leather Against physical damage, with 10 off" in shop.result


def test_a_party_rest(device, ann):
    ann(replace(ANN, hp=2))
    guard_and_ann(device)
    device.open("house-party-rest").tap("Time passes").tap("Let it pass", 3, 3, 2, players=4)
    assert (board(device).fear, ann().hp, ann().stress) == (6, 11, 61)


def test_a_round_of_the_skirmish(device, ann):
    battle = device.open("house-battle").tap("Start the skirmish").tap("Roll for Power", 30)
    with pytest.raises(Refused, match="ship has 10"):
        battle.tap("Set Power", speed=5, front=5)
    battle.tap("Set Power", speed=4, front=2).tap("Ready the enemy", 50, 50)
    battle.tap("Fly 4 north, at 0, -4, with a shot").tap("Fire", 50, 6)
    assert "Raider takes 6 and is adrift" in battle.result
    battle.tap("End turn").tap("Fly 1 south, at 2, -6, with a shot").tap("End turn")
    assert "Round 2: Kestrel" in battle.text
    assert ann().used == ("Pilot (Starship)", "Pilot (Targeting)")


def test_ones_own_ship_with_a_heard_pilot_on_squares(device):
    device.site = {"options": {"house": {"ship_grid": "squares"}}}
    fleet = device.open("house-fleet").type(profile="")
    fleet.tap("Launch", name="Tub", hp=9, mount="turret", pilot="", stranger="Bo")
    fleet.type(side="enemy", profile="Gunship").tap("Launch")
    battle = device.open("house-battle").tap("Roll for Power", heard=["Hard"]).tap("Set Power")
    battle.tap("Ready the enemy", 60).tap("Choose its place", id="ship Gunship", facing=0).tap(
        "Place at 0, -2"
    )
    assert "No rear Shield. It has 10 HP left" in battle.tap("Fire", heard=["Hard", 4]).result
    device.open("house-table", id="ships").tap("Gunship").tap("Save", hp=20)
    assert "HP − 16 /20" in fleet.text
    assert device.get(BATTLES, "current").shape == "squares"


def test_every_format_1_record_opens_whole():
    saved = json.loads((Path(__file__).parents[2] / "saved/house-format-1.json").read_text("utf-8"))
    kinds = {kind.name: kind for kind in vars(records).values() if isinstance(kind, RecordType)}
    ours = {key: record for key, record in saved["records"].items() if key.startswith("house-")}
    assert {key.partition("/")[0] for key in ours} == set(kinds) - {"house-clock"}
    for key, record in ours.items():
        opened = plain.dump(kinds[key.partition("/")[0]].decode(json.dumps(record)))
        assert covers(opened, record["data"])


@pytest.mark.parametrize(("skill", "pilot"), [(70, "Ann"), (1, "Wren Halloway")])
def test_the_skirmish_is_flown_by_somebody_who_can_fly(device, ann, skill, pilot):
    ann(ANN.with_value("Pilot (Starship)", skill))
    battle = device.open("house-battle").tap("Start the skirmish")
    assert f"{pilot} flies the Kestrel" in battle.result


def test_armour_is_made_and_refitted_for_somebody_else(device, ann):
    device.put(CHARACTERS, "bo", replace(ANN, name="Bo", skills={}))
    shop = device.open("house-workshop").tap("Set the stock", **{"tier 3": 150})
    shop.tap("Craft", 70, tier=3, owner="bo").tap("Reroll", 12)
    assert "Bo wears plate" in shop.result
    shop.tap("Refit", 12)
    assert [(p.tier, p.eased) for p in device.get(CHARACTERS, "bo").armour] == [(3, 10)]
    assert (ann().armour, ann().luck, ann().used) == ((), 40, ("Craft Armour",))
    assert device.get(STOCK, "current").of(3) == 0


def test_overruling_a_craft_takes_the_piece_back_from_its_owner(device, ann):
    device.put(CHARACTERS, "bo", replace(ANN, name="Bo"))
    shop = device.open("house-workshop").tap("Set the stock", **{"tier 1": 100})
    shop.tap("Craft", 50, owner="bo").tap("Overrule a roll", heard=["Failure"])
    assert (device.get(CHARACTERS, "bo").armour, device.get(STOCK, "current").of(1)) == ((), 100)


def test_the_owner_may_be_a_stand_in_or_the_crafter_by_name(device, ann):
    device.put(STAND_INS, "cy", stand_in(replace(ANN, name="Cy"), ""))
    shop = device.open("house-workshop").tap("Set the stock", **{"tier 1": 200})
    assert "Tell Cy: add leather" in shop.tap("Craft", 50, owner="cy").result
    assert ann().armour == ()
    shop.tap("Craft", 50, owner="ann")
    assert (len(ann().armour), ann().used) == (1, ("Craft Armour",))


def test_the_whole_party_is_seated_in_a_tap_and_the_list_stays_open_until_it_is(device, ann):
    for name in ("Bo", "Cy"):
        device.put(STAND_INS, name.lower(), stand_in(replace(ANN, name=name), ""))
    fight = device.open("house-fight").tap("Bo")
    assert fight.html.select_one("details[open] summary").text == "Add players"
    assert "Ann and Cy join the board" in fight.tap("Everybody").result
    assert set(board(device).party) == {"ann", "bo", "cy"}
    assert fight.html.select_one("details[open] summary").text == "Add enemies"


def test_a_campaign_starts_with_a_fear_for_each_at_the_table_not_each_in_the_fight(device, ann):
    device.put(STAND_INS, "bo", stand_in(replace(ANN, name="Bo"), ""))
    guard_and_ann(device)
    device.open("house-fear").tap("Start a campaign")
    assert board(device).fear == 2


def test_a_stand_in_is_asked_for_con_with_the_damage_that_their_sheet_needs(device):
    device.put(STAND_INS, "ann", stand_in(ANN, ""))
    fight = guard_and_ann(device).tap("GM's turn").tap("Attack with Guard")
    with pytest.raises(AssertionError, match="Ann rolls CON to stay conscious after 6 damage"):
        fight.tap("Roll", 20, 6, heard=["Failure"])


def test_a_miss_names_both_ships_and_a_won_battle_can_be_cleared(device, ann):
    battle = device.open("house-battle").tap("Start the skirmish").tap("Roll for Power", 30)
    battle.tap("Set Power", speed=4, front=2).tap("Ready the enemy", 50, 50)
    battle.tap("Fly 4 north, at 0, -4, with a shot")
    assert battle.tap("Fire", 89).result.startswith("Kestrel misses Raider")
    assert "Clear the map" not in battle.tap("Undo").buttons
    device.open("house-fleet").tap("Remove Outrider")
    assert "The players win" in battle.tap("Fire", 50, 6).result
    assert "Start the skirmish" in battle.tap("Clear the map", heard=["yes"]).buttons
