"""What a board or a sheet offers in a fight is what its rule then does."""

from dataclasses import replace

import pytest

from lantern.widgets.coc.boards import track
from lantern.widgets.coc.records import CHASES, FIGHTS, NPCS
from pyrules.coc.chase.state import Chase, Runner
from pyrules.coc.sheet.armoury import WEAPONS, Weapon
from pyrules.coc.sheet.character import Body
from tests.rules.coc.people import ANN
from tests.rules.coc.scenes import THUG, armed, thug
from tests.widgets.device import Refused

DYING = Body(major_wound=True, unconscious=True, dying=True)


@pytest.fixture
def drive(device, sheet):
    """Ann, with a Thompson, rides with the driver. It is her turn, and a cop follows in a pickup."""
    sheet(armed("Thompson"))
    device.put(NPCS, "driver", thug(name="Driver").with_value("Drive Auto", 60))
    board = device.open("coc-chase").tap("Add", members=["ann", "driver"], transport="Standard car")
    board.tap("Add", name="Cop", DEX=40, transport="Pickup")
    return board.tap("Roll for speed and start", 50, 20)


@pytest.mark.parametrize(
    ("action", "name", "faces"),
    [("shoot", ".38 revolver", [90]), ("attack", "Unarmed", [90]), ("reload", ".38 revolver", [])],
)
def test_the_dying_use_a_weapon_only_on_the_keepers_word(device, sheet, action, name, faces):
    sheet(replace(armed(".38 revolver", loaded=3), hp=0, body=DYING))
    form = {"name": [name]}
    assert "Ann is dying" in device.send("coc-weapons", {}, action, form)["prompt"]
    assert device.open("coc-weapons").act(action, form, faces, ["The Keeper allows it"]).result


def test_the_dying_have_no_turn_on_a_board(sheet, fight):
    sheet(replace(armed(".38 revolver"), hp=0, body=DYING))
    assert ".38 revolver" not in fight.buttons
    with pytest.raises(Refused, match="not Ann's turn"):
        fight.act("attack.shoot", {"id": ["ann"], "name": [".38 revolver"], "target": ["thug"]})


def test_the_dead_are_nobodys_target(device, fight):
    fight.tap("Add", name="Rat").tap("Unarmed")
    device.put(NPCS, "thug", thug(hp=0, body=Body(dead=True)))
    assert [each.text for each in fight.tap("Unarmed").html.select("[name=target] option")] == [
        "Rat"
    ]


def test_a_navigator_takes_a_die_off_each_burst_of_speed(drive):
    drive.tap("Guide the driver", 20)
    assert "Go 2 no penalty Go 3 no penalty Go 4 −1 die Go 5 −1 die" in drive.text


def test_a_rifles_burst_says_which_skill_it_rolls(device, fight):
    device.put(NPCS, "thug", armed("M16A2 (modern)", 60, THUG))
    assert "Shot 1: Regular 60%" in fight.tap("End turn").tap("M16A2 (modern)").text
    fight.type(mode="burst")
    assert "it rolls Firearms (Submachine Gun) 15. Volley of 3: Regular 15%" in fight.text


def test_a_roll_that_jams_is_not_counted_as_a_hit(sheet, fight):
    sheet(armed("Thompson", 99))
    assert "Shot 1: Regular 95%" in fight.tap("Thompson").text


def test_fire_at_a_vehicle_offers_no_sweep_and_is_summed_up(device, drive):
    drive.tap("Thompson").type(mode="auto").type(bullets_2=3)
    assert "Sweep" in drive.text
    with pytest.raises(Refused, match="cannot sweep"):
        drive.tap("Fire", mark="vehicle")
    drive.type(mark="vehicle")
    assert ("Sweep" in drive.text, drive.text.count("Volley of")) == (False, 1)
    drive.tap("Fire", 30, 9, 8)
    assert "Cop's pickup loses 2 Build 4 of 6 left." in drive.result


def test_a_passenger_takes_the_wheel_of_the_same_car(device, drive):
    before = device.get(CHASES, "current").runners["driver"]
    board = drive.tap("Take the wheel", 90).device.get(CHASES, "current")
    ann = board.runners["ann"]
    assert (ann.vehicle, ann.at, ann.speed) == (before.vehicle, before.at, -1)
    assert (board.runners["driver"].rides, board.runners["driver"].vehicle) == ("ann", None)


def test_a_blow_out_of_reach_promises_no_odds(chase):
    chase.tap("Add", 40, name="Dog", DEX=10, side="pursuer", at=3).tap("Unarmed")
    assert "How does Dog defend?" in chase.text
    assert "Thug is 2 locations away" in chase.type(target="thug").text
    assert not chase.html.select("button[name=defence]")


def test_a_held_weapon_is_thrown_for_half_the_bonus_and_must_be_fetched(device, sheet, fight):
    sheet(armed("Large knife").with_value("Throw", 40))
    assert "Throw it" not in fight.tap("Unarmed").buttons
    assert "Throw 40, for 1D8+½DB" in fight.tap("Back").tap("Large knife").tap("Throw it").text
    fight.tap("Throw", 35, 2, 3)
    assert device.get(NPCS, "thug").hp == 12 - (2 + 3 // 2)
    assert sheet().weapons[1] == replace(WEAPONS["Large knife"], dropped=True)


def test_a_held_weapon_is_thrown_from_the_sheet(device, sheet):
    sheet(armed("Hatchet"))
    weapons = device.open("coc-weapons").act("choose", {"name": ["Hatchet"]}).tap("Throw it")
    assert "6 damage" in weapons.tap("Roll", 20, 3, 4).result
    assert "Pick it up" in weapons.buttons


def test_fists_are_not_dropped_and_copies_are_not_disarmed(device, fight):
    fists = Weapon("Brawl", "Fighting (Brawl)", "1D3")
    device.put(NPCS, "thug", thug(weapons=(fists, WEAPONS["Hatchet"])))
    fight.tap("Unarmed").tap("No defence", 40, manoeuvre="disarm")
    device.open("coc-npcs").tap("Make them", copies=1)
    dropped = {
        who.name: [w.name for w in who.weapons if w.dropped] for who in device.all(NPCS).values()
    }
    assert dropped == {"Thug": ["Hatchet"], "Thug 1": []}


def test_the_sheets_defences_follow_the_weapon_and_the_dice(device, sheet):
    sheet(armed("Sabre", 70))
    screen = device.open("coc-defend")
    assert "Fight back 70," in screen.text
    screen.type(weapon="Unarmed", build=ANN.build + 1, bonus=1)
    assert "Fight back 50 with 1 bonus die, loses a tie Manoeuvre 50, to trip" in screen.text
    screen.tap("Fight back", 90, 8, heard=["Regular"])
    assert "Fighting (Brawl) 50, 1 bonus die" in screen.result


def test_a_sudden_hazard_takes_the_focus_and_can_be_cancelled(device, chase):
    chase.tap("Sudden hazard", 10)
    assert chase.html.select_one(chase.reply["focus"]).select("[name=obstacle]")
    assert "Go for it" in chase.tap("Cancel").buttons


def in_sight(screen):
    return [each.text for each in screen.html.select(".result strong, .upshot li")]


def test_three_shots_read_as_hits_and_who_is_the_worse_for_them(sheet, fight):
    sheet(armed(".38 revolver"))
    fight.tap(".38 revolver").tap("Fire", 30, 3, 30, 3, 30, 3, 2, 3, 4, shots=3)
    assert in_sight(fight) == ["Ann: 3 hits", "9 damage: Thug has 3 HP"]


def test_a_stand_in_is_told_each_bullet_in_one_line(device, sheet, fight):
    sheet(armed("Thompson", 60))
    fight.tap("Add", name="Bert", DEX=10, player=True).tap("Thompson").type(mode="auto")
    bert = list(device.get(FIGHTS, "current").people)[-1]
    fight.tap("Fire", 50, 1, 2, 1, target=bert, bullets=6)
    assert in_sight(fight)[1:] == ["Tell Bert: 3, 4 and 3 damage", "10 damage: Bert has 2 HP"]


def test_a_chase_starts_with_one_line(chase):
    assert in_sight(chase) == ["The chase is on"]


def test_tokens_skip_titles():
    names = ["The Reverend", "Dr. Orne", "Mrs Ada Pike", "Constable 2", "Cultist 3"]
    people = {name: thug(name=name) for name in names}
    chase = Chase(people, runners=dict.fromkeys(people, Runner()))
    assert list(track.initials(chase).values()) == ["Re", "Or", "AP", "C2", "C3"]
