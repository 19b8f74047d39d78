"""Boards that are prepared or put aside, in all three games."""

from dataclasses import replace

import pytest

from lantern.widgets.catalog import GAMES
from lantern.widgets.coc import records as coc
from lantern.widgets.dark import records as dark
from lantern.widgets.house import records as house
from pyrules.coc.sheet.ready_made import WEIR_WIFE
from pyrules.dark.investigator import Investigator
from pyrules.house.gm.board import Enemy, GmBoard
from tests.rules.coc.people import ANN, ann
from tests.rules.coc.scenes import THUG
from tests.rules.house.people import ANN as HOUSE_ANN
from tests.widgets.device import Device, Refused
from tests.widgets.sharing.carrying import backup, held, open_file
from tests.widgets.test_any_taps import Evening, data


def shelf(device, game, only):
    return device.open("prepared", game=game, only=only)


def opened(screen, name):
    row = next(each for each in screen.html.select(".named") if name in each.text)
    return screen.act("open", {"id": [row["data-field-id"]]})


def health(device):
    return {who.name: who.hp for who in device.get(coc.FIGHTS, "current").people.values()}


@pytest.fixture
def ambush(device):
    """The thug and two rats lie in wait. Gives the list of prepared fights."""
    device.put(coc.INVESTIGATORS, "ann", ANN)
    device.put(coc.NPCS, "thug", THUG)
    fights = shelf(device, "coc", "fight").tap("Prepare", name="Ambush")
    device.open("coc-fight").tap("Add", members=["thug"], name="Rat", count=2, HP=3).tap("Done")
    return fights


def test_a_fight_starts_with_the_party_of_that_night(device, ambush):
    assert "Ambush Thug and Rat × 2" in ambush.text
    device.put(coc.INVESTIGATORS, "ann", ann(hp=4))
    device.put(coc.INVESTIGATORS, "bea", ann(name="Bea"))
    device.put(coc.INVESTIGATORS, "cy", ann(name="Cy").with_body(dead=True))
    assert ambush.tap("Start Ambush").reply["go"] == "coc/fight/"
    assert health(device) == {"Ann": 4, "Bea": 11, "Thug": 12, "Rat 1": 3, "Rat 2": 3}


def test_preparing_leaves_the_fight_in_play_and_every_sheet_alone(device, ambush):
    ambush.tap("Start Ambush")
    board = device.open("coc-fight").tap("Start the fight")
    before = {key: text for key, text in held(device).items() if "-kept/" not in key}
    ambush.tap("Prepare", name="Cellar")
    board.tap("Add", members=["thug"], name="Ghoul")
    assert "Start the fight" not in board.buttons
    for action, form in (
        ("next_round", {}),
        ("clear", {}),
        ("by_hand.hurt", {"id": ["thug"], "damage": ["2"]}),
    ):
        with pytest.raises(Refused, match=r"only being prepared|has a sheet"):
            board.act(action, form, heard=["yes"])
    assert "Ambush Round 1" in board.tap("Done").text
    assert {key: held(device)[key] for key in before} == before


def test_one_is_put_aside_for_another_and_taken_up_where_it_was(device, ambush):
    ambush.tap("Start Ambush")
    board = device.open("coc-fight").tap("Start the fight")
    board.tap("Unarmed").tap("No defence", 40, 2, 2)
    left = device.get(coc.FIGHTS, "current")
    assert "Put aside: Ambush" in ambush.tap("Start Ambush").result
    assert (health(device)["Thug"], device.get(coc.NPCS, "thug").hp) == (12, 8)
    board.tap("End the fight", heard=["yes"])
    ambush.tap("Take up Ambush")
    assert device.get(coc.FIGHTS, "current") == left
    assert "Take up Ambush" not in ambush.buttons


def test_an_npc_in_a_fight_that_is_put_aside_is_not_hurt_by_the_next(device, ambush):
    ambush.tap("Start Ambush").tap("Start Ambush")
    board = device.open("coc-fight").tap("Start the fight")
    board.tap("Unarmed").tap("No defence", 40, 2, 2)
    assert (health(device)["Thug"], device.get(coc.NPCS, "thug").hp) == (8, 12)


def test_a_copy_of_a_dead_creature_has_its_spells_and_notes(device):
    device.put(coc.NPCS, "wife", WEIR_WIFE)
    fights = shelf(device, "coc", "fight").tap("Prepare", name="Weir")
    device.open("coc-fight").tap("Add", members=["wife"])
    device.put(coc.NPCS, "wife", replace(WEIR_WIFE, hp=0).with_body(dead=True))
    device.open("coc-fight").tap("Start it")
    assert list(device.get(coc.FIGHTS, "current").people.values()) == [WEIR_WIFE]
    assert device.get(coc.NPCS, "wife").body.dead
    assert "Start Weir" in fights.buttons


def test_it_is_renamed_copied_and_deleted_with_undo(device, ambush):
    opened(ambush, "Ambush").tap("Rename", name="<i>Weir</i>")
    opened(ambush, "Weir").tap("Duplicate")
    opened(ambush, "Weir</i> (2)").tap("Delete")
    assert [each.name for each in device.all(coc.FIGHT_BOARD.kept).values()] == ["<i>Weir</i>"]
    assert "<i>Weir</i> (2)" in ambush.tap("Undo").text
    with pytest.raises(Refused):
        ambush.tap("Prepare", name=" ")


def test_a_backup_holds_them(device, ambush):
    ambush.tap("Start Ambush")
    device.open("coc-fight").tap("Put aside")
    other = Device()
    open_file(other, backup(data(held(device)))).tap("Bring these in")
    shelf(other, "coc", "fight").tap("Take up Ambush")
    assert health(other) == {"Ann": 11, "Thug": 12, "Rat 1": 3, "Rat 2": 3}


def test_a_damaged_one_is_refused_and_the_fight_in_play_stays(device, ambush):
    ambush.tap("Start Ambush")
    ((id, kept),) = device.all(coc.FIGHT_BOARD.kept).items()
    device.put(coc.FIGHT_BOARD.kept, id, replace(kept, state=kept.state[:40]))
    with pytest.raises(Refused, match="cannot be read"):
        ambush.tap("Start Ambush")
    assert len(health(device)) == 4


def test_a_route_is_kept_and_the_best_driver_replaces_one_who_is_away(device):
    device.put(coc.INVESTIGATORS, "ann", ANN)
    shelf(device, "coc", "chase").tap("Prepare", name="Coast")
    board = device.open("coc-chase").tap("Coast road").tap("Add", name="Hood")
    board.tap("Add", members=["ann"], side="quarry", transport="Standard car").tap("Done")
    del device.records["coc-investigator/ann"]
    device.put(coc.INVESTIGATORS, "bea", ann(name="Bea"))
    device.put(coc.INVESTIGATORS, "cy", ann(name="Cy").with_value("Drive Auto", 70))
    shelf(device, "coc", "chase").tap("Start Coast")
    chase = device.get(coc.CHASES, "current")
    seats = {chase.people[id].name: (each.side, each.rides) for id, each in chase.runners.items()}
    assert seats == {"Hood": ("pursuer", ""), "Cy": ("quarry", ""), "Bea": ("quarry", "cy")}
    assert (chase.runners["cy"].vehicle.name, chase.track[-1].refuge) == ("Standard car", True)


def test_a_dark_chase(device):
    device.put(dark.INVESTIGATORS, "ann", Investigator("Ann"))
    board = device.open("dark-chase").tap("Run", pursuer="Dogs").tap("Forward 1")
    chases = shelf(device, "dark", "chase").tap("Prepare", name="Marsh")
    board.type(pursuer="The Thing", monster=False).tap("Done")
    chases.tap("Start Marsh")
    chase = device.get(dark.CHASES, "current")
    assert (chase.pursuer, chase.monster, chase.runners[0].position) == ("The Thing", False, 0)
    chases.tap("Take up Dogs")
    assert device.get(dark.CHASES, "current").runners[0].position == 1


def test_fear_and_spoils_outlast_a_house_fight(device):
    device.put(house.CHARACTERS, "ann", HOUSE_ANN)
    beaten = {"enemy Bandit": Enemy("Bandit", 2, 99, beaten=True)}
    device.put(house.GM_BOARDS, "current", GmBoard(5, enemies=beaten))
    fights = shelf(device, "house", "fight").tap("Prepare", name="Ford")
    board = device.open("house-fight").tap("Add enemies", name="Bandit").tap("Start it")
    now = device.get(house.GM_BOARDS, "current")
    assert (now.fear, list(now.party)) == (5, ["ann"])
    assert [each.beaten for each in now.enemies.values()] == [False, True]
    board.tap("Put aside")
    left = device.get(house.GM_BOARDS, "current")
    assert (left.fear, left.enemies) == (5, {})
    device.put(house.GM_BOARDS, "current", replace(left, fear=2))
    fights.tap("Take up Ford")
    assert device.get(house.GM_BOARDS, "current") == replace(now, fear=2)


def test_a_battle_is_flown_by_whoever_is_there(device):
    device.put(house.CHARACTERS, "ann", HOUSE_ANN)
    battles = shelf(device, "house", "battle").tap("Prepare", name="Blockade")
    fleet = device.open("house-fleet").tap("Launch", name="Ours", pilot="ann")
    fleet.type(side="enemy").tap("Launch", name="Theirs")
    assert "house-battle/current" not in device.records
    del device.records["house-character/ann"]
    device.put(house.CHARACTERS, "bea", replace(HOUSE_ANN, name="Bea"))
    battles.tap("Start Blockade")
    battle = device.get(house.BATTLES, "current")
    assert ([ship.pilot for ship in battle.ships.values()], list(battle.crew)) == (
        ["bea", ""],
        ["bea"],
    )


@pytest.mark.parametrize(
    ("game", "boards"),
    [
        ("coc", ["coc-fight", "coc-chase", "coc-card"]),
        ("dark", ["dark-chase"]),
        ("house", ["house-fight", "house-fleet", "house-battle"]),
    ],
)
def test_the_rules_of_play_hold_while_boards_are_prepared_and_swapped(game, boards, monkeypatch):
    evening = Evening(game, 0, monkeypatch)
    for board in GAMES[game].records.load().boards:
        if board.shelf:
            evening.act("prepared", "prepare", {"board": [board.record.name], "name": ["One"]})
    for widget in [*boards, "prepared"] * 2:
        evening.visit(widget)
    assert evening.checked["Undo restores exactly"]
