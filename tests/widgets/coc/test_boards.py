import json
from dataclasses import replace
from pathlib import Path

import pytest

from lantern.widgets.coc.boards import track
from lantern.widgets.coc.records import CHASES, FIGHTS, INVESTIGATORS, NPCS, STAND_INS
from lantern.widgets.core.journal import LOG
from pyrules.coc.chase.state import Chase, Location, Runner
from pyrules.coc.combat.scene import Stance
from pyrules.coc.sheet.armoury import WEAPONS
from tests.rules.coc.people import ANN
from tests.rules.coc.scenes import THUG, armed, thug
from tests.widgets.device import Refused


def open_row(board, id):
    return board.act("open", {"id": [id]})


def test_the_defence_is_chosen_first_with_its_odds_and_the_wound_reaches_the_sheet(
    device, sheet, fight
):
    fight.tap("Unarmed")
    assert "Fight back 42% to be hit, 33% to win" in fight.text
    assert "No defence 50% to be hit" in fight.text
    fight.tap("Fight back", 90, 20, 3)
    assert sheet().hp == 8
    fight.tap("Undo")
    assert sheet() == ANN


def test_luck_on_the_board_is_paid_once_and_undone_in_order(device, sheet, fight):
    fight.tap("Unarmed").tap("Dodge", 57, 80).tap("Spend 7 Luck", 2, 1)
    assert (sheet().luck, sheet().marks, device.get(NPCS, "thug").hp) == (23, (), 9)
    fight.tap("Overrule a roll", heard=["Ann's damage: 3", 1])
    assert (sheet().luck, device.get(NPCS, "thug").hp) == (23, 11)
    fight.tap("Undo").tap("Undo")
    assert (sheet(), device.get(NPCS, "thug")) == (ANN, THUG)
    assert "Spend 7 Luck" in fight.buttons
    assert device.get(FIGHTS, "current").done == ("ann",)


def test_an_overruled_blow_is_taken_back_and_logged(device, sheet, fight):
    fight.tap("Unarmed").tap("No defence", 40, 2, 2)
    fight.tap("Overrule a roll", heard=["Ann's Fighting (Brawl): Regular", "Failure"])
    assert (sheet(), device.get(NPCS, "thug")) == (ANN, THUG)
    *_, first, second = device.all(LOG).values()
    assert first.undone
    assert "Overruled: Ann's Fighting (Brawl)" in [event.title for event in second.events]


def test_a_retake_refuses_to_lose_a_later_change(device, sheet, fight):
    fight.tap("Unarmed").tap("Fight back", 57, 40, 1)
    roll = fight.html.select_one("[data-action=spend_luck]")["data-field-roll"]
    device.open("coc-vitals").tap("Lower Sanity")
    assert "Spend 7 Luck" not in fight.buttons
    with pytest.raises(Refused, match="already been settled"):
        fight.act("spend_luck", {"roll": [roll]})


def test_a_roll_whose_undo_has_lapsed_cannot_be_retaken(device, fight):
    fight.tap("Unarmed").tap("Dodge", 57, 80)
    device.records["journal/count"] = "500"
    with pytest.raises(Refused, match="too old"):
        fight.tap("Spend 7 Luck")


def test_a_deleted_sheet_plays_on_as_a_stand_in(device, fight):
    del device.records["coc-investigator/ann"]
    fight.tap("Unarmed").tap("Fight back", 20, 2, heard=["Failure"])
    assert "Tell Ann: 2 damage" in fight.result
    assert device.get(FIGHTS, "current").people["ann"].hp == 9
    assert device.all(INVESTIGATORS) == {}


def test_people_are_typed_in_and_a_player_is_kept_as_a_stand_in(device):
    board = device.open("coc-fight").tap("Add", name="<b>Bert</b>", DEX=70, player=True)
    board.tap("Add", name="Rat", count=2, HP=3, Build=2, weapon=".38 revolver", skill=35)
    bert, rat, other = device.get(FIGHTS, "current").people.values()
    assert list(device.all(STAND_INS).values()) == [bert]
    assert (other.name, rat.max_hp, rat.db, rat.skill("Firearms (Handgun)")) == (
        "Rat 2",
        3,
        "+1D6",
        35,
    )
    assert not board.html.select(".name b")
    for fields, says in (({}, "Tick somebody"), ({"name": "X", "DEX": "fast"}, "whole number")):
        with pytest.raises(Refused, match=says):
            board.tap("Add", **fields)


def test_changes_by_hand_are_logged_as_overruled(device, fight):
    open_row(fight, "thug").tap("Overrule", hp=4, held=["prone"], weapon="Thompson")
    assert "Overruled: Thug HP 12 → 4" in fight.result
    open_row(fight, "thug").tap("Deal it", 4, damage="1D6")
    assert device.get(NPCS, "thug").conditions == ["Unconscious", "Prone"]
    open_row(fight, "thug").tap("Take off the board")
    assert list(device.get(FIGHTS, "current").people) == ["ann"]


def test_full_auto_sweeps_across_the_board(device, sheet, fight):
    sheet(armed("Thompson", 40))
    fight.tap("Add", name="Rat").tap("Thompson").type(mode="auto")
    rat = list(device.get(FIGHTS, "current").people)[-1]
    fight.type(target="thug", bullets=4, target_2=rat, bullets_2=4, gap_2=2)
    assert "Volley of 4: Regular, 2 wasted · Later volley −1" in fight.text
    fight.tap("Fire", 90, 30, 1, 1, 1)
    assert (sheet().weapons[1].loaded, device.get(FIGHTS, "current").people[rat].hp) == (10, 6)


def test_an_unnoticed_attack_leaves_only_no_defence(fight):
    fight.tap("Unarmed").tap("Roll to see it coming", 90)
    assert "No defence" in fight.buttons
    assert "Dodge" not in fight.buttons


def test_a_chase_becomes_a_fight_and_comes_back_with_its_wounds(device, chase):
    chase.tap("Add", 40, name="Dog", DEX=10, side="pursuer").tap("Turn it into a fight")
    assert chase.reply["go"] == "coc/fight/"
    dog = list(device.get(FIGHTS, "current").people)[-1]
    fight = (
        open_row(device.open("coc-fight"), dog).tap("Deal it", damage=2).tap("Back to the chase")
    )
    board = device.get(CHASES, "current")
    assert (fight.reply["go"], board.people[dog].hp, board.runners["ann"].at) == (
        "coc/chase/",
        10,
        2,
    )


def test_a_fight_becomes_a_new_chase(device, fight):
    fight.tap("Turn it into a chase")
    assert [each.side for each in device.get(CHASES, "current").runners.values()] == [
        "quarry",
        "pursuer",
    ]


def test_the_route_is_changed_midway(device, chase):
    chase.tap("Add this location", place="Alley", kind="barrier", obstacle="Gate", hp=3, before=4)
    assert "Gate , a barrier" in chase.text
    chase.tap("Break it", 2, 2).tap("Sudden hazard", 10).tap("Place it", obstacle="Nuns")
    chase.act("open", {"location": ["1"]}).tap("Save", place="Crypt")
    places = device.get(CHASES, "current").track
    assert (places[0].name, places[1].obstacle.name, places[3].obstacle) == ("Crypt", "Nuns", None)


def test_a_blow_is_offered_only_within_reach_and_a_trip_costs_actions(device, chase):
    assert "Unarmed" not in chase.buttons
    open_row(chase, "thug").tap("Overrule", at=3)
    chase.tap("Unarmed").tap("No defence", 30, 3, 2, manoeuvre="trip", harm="1D3")
    board = device.get(CHASES, "current")
    assert (board.people["thug"].hp, board.people["thug"].body.prone) == (9, True)
    assert "Thug owes 1 action" in chase.result


def test_a_runner_is_moved_by_hand_and_caught(device, chase):
    open_row(chase, "thug").tap("Overrule", at=3, owed=2)
    assert "Location 1 → 3; Owed 0 → 2" in chase.result
    assert "The quarry is caught" in open_row(chase, "ann").tap("Caught").text


def test_the_best_driver_drives_and_a_tyre_can_be_shot_at(device, sheet):
    sheet(armed(".38 revolver"))
    device.put(NPCS, "driver", thug(name="Driver").with_value("Drive Auto", 60))
    board = device.open("coc-chase").tap("Add", members=["ann", "driver"], transport="Standard car")
    board.tap("Add", name="Cop", DEX=40, transport="Pickup").tap("Roll for speed and start", 50, 20)
    assert "with Driver" in board.text
    assert "MOV 11" in board.text
    board.tap(".38 revolver").type(mark="tyres")
    assert "Small target −1 · On the move −1" in board.text
    assert "A tyre bursts" in board.tap("Fire", 30, 1, 1, 9).result


def test_eight_runners_on_thirty_locations_never_overlap():
    people = {str(n): thug(name="Cultist") for n in range(8)}
    places = tuple(Location(n) for n in range(30))
    for spots in ([5] * 8, [0, 0, 0, 1, 1, 1, 8, 9], [29] * 4 + [20] * 4):
        runners = {id: Runner(at=at) for id, at in zip(people, spots, strict=True)}
        chase = Chase(people, round=1, runners=runners, track=places)
        drawing = track.draw(chase)
        marks = [(each.x, each.y) for each in (*drawing.tokens, *drawing.stops)]
        assert len(marks) == 38
        assert all(10 <= x <= 310 and 10 <= y <= drawing.height - 10 for x, y in marks)
        for n, (x, y) in enumerate(marks):
            assert all(max(abs(x - a), abs(y - b)) >= 20 for a, b in marks[:n])
        assert len(set(track.initials(chase).values())) == 8


def test_format_1_boards_open_whole():
    file = Path(__file__).parents[2] / "saved/coc-boards-format-1.json"
    records = {
        key: json.dumps(each)
        for key, each in json.loads(file.read_text("utf-8"))["records"].items()
    }
    fight, chase = (
        FIGHTS.decode(records["coc-fight/current"]),
        CHASES.decode(records["coc-chase/current"]),
    )
    assert (fight.round, fight.turn, fight.stance("npc").readied) == (1, "npc", True)
    assert (chase.runners["npc"].vehicle.mov, chase.track[3].obstacle.name) == (11, "Milk cart")
    assert STAND_INS.decode(records["coc-stand-in/player"]).as_of == "2031-10-31T21:05:00"
    assert NPCS.decode(records["coc-npc/npc"]).secret_notes == "Owes the Order money."


@pytest.mark.parametrize("weapon", ["Large knife", ".38 revolver"])
def test_a_dropped_weapon_is_no_use_until_a_turn_is_spent_picking_it_up(device, fight, weapon):
    device.put(NPCS, "thug", armed(weapon, who=THUG))
    fight.tap("Unarmed").tap("No defence", 40, manoeuvre="disarm")
    assert "Disarmed" in fight.text
    assert weapon not in fight.buttons
    action = "attack.shoot" if "revolver" in weapon else "attack.strike"
    form = {"id": ["thug"], "target": ["ann"], "name": [weapon], "weapon": [weapon]}
    with pytest.raises(Refused, match="Pick it up first"):
        fight.act(action, form)
    assert "Round 2" in fight.tap("Pick it up").text
    assert weapon in fight.tap("End turn").buttons


def test_the_keeper_says_which_of_two_weapons_falls_and_the_sheet_knows(device, sheet, fight):
    sheet(armed("Large knife"))
    sheet(replace(sheet(), weapons=(*sheet().weapons, WEAPONS["Hatchet"])))
    fight.tap("End turn").tap("Unarmed")
    fight.tap("No defence", 40, 4, manoeuvre="disarm", heard=["Hatchet"])
    assert [each.name for each in sheet().weapons if each.dropped] == ["Hatchet"]
    device.open("coc-weapons").tap("Pick it up")
    assert "Disarmed" not in fight.text


def test_a_hold_goes_from_fight_to_chase_and_back_until_it_is_broken(device, fight):
    fight.tap("Unarmed").tap("No defence", 40, manoeuvre="hold").tap("Turn it into a chase")
    assert device.get(CHASES, "current").stance("thug").holder == "ann"
    device.open("coc-chase").act("to_fight", {})
    assert "Held" in fight.text
    fight.tap("Start the fight").tap("End turn").tap("Unarmed")
    fight.tap("No defence", 40, 4, manoeuvre="break free").tap("Back to the chase")
    assert not device.get(CHASES, "current").stance("thug").held


def test_a_holder_who_moves_off_lets_go(device, chase):
    board = device.get(CHASES, "current")
    device.put(CHASES, "current", replace(board, stances={"thug": Stance(held=True, holder="ann")}))
    assert "Thug is free" in chase.tap("Go for it", 10).result


def test_an_empty_board_has_the_party_ticked(device, sheet):
    device.put(NPCS, "thug", THUG)
    device.open("coc-fight").tap("Add")
    assert list(device.get(FIGHTS, "current").people) == ["ann"]


def test_somebody_held_starts_a_chase_beside_the_holder_however_fast(device, fight):
    fight.tap("End turn").tap("Unarmed").tap("No defence", 40, 4, manoeuvre="hold")
    fight.tap("Turn it into a chase")
    chase = device.open("coc-chase").tap("Roll for speed and start", 5, 90)
    assert "Move on" not in chase.buttons
    assert {each.at for each in device.get(CHASES, "current").runners.values()} == {0}
    chase.tap("Unarmed").tap("No defence", 40, 1, manoeuvre="break free")
    assert "Move on" in chase.buttons
