"""A fight gives way to a chase and a chase to a fight, and nothing is lost unasked."""

from dataclasses import replace

import pytest

from lantern.widgets.coc.records import CHASES, FIGHTS, NPCS
from pyrules.coc.sheet.character import Body
from tests.rules.coc.scenes import THUG, thug


def names(device, board):
    return [who.name for who in device.get(board, "current").people.values()]


def warning(screen, action, **form):
    """What an action says before it goes ahead. Until that is answered, nothing may change."""
    before = dict(screen.device.records)
    fields = {name: [value] for name, value in form.items()}
    reply = screen.device.send(screen.widget, {}, action, fields)
    assert screen.device.records == before
    return reply["prompt"]


def catch_ann(chase):
    return chase.act("arrivals.retire", {"id": ["ann"], "fate": ["caught"]})


def test_whoever_joins_the_fight_comes_back_to_the_chase_beside_the_quarry(device, chase):
    chase.tap("Turn it into a fight")
    device.put(NPCS, "down", thug(name="Down", hp=0, body=Body(unconscious=True)))
    fight = device.open("coc-fight").tap("Add", members=["down"], name="Dog", DEX=10)
    fight.tap("Back to the chase", 5)
    board = device.get(CHASES, "current")
    assert names(device, CHASES) == ["Ann", "Thug", "Down", "Dog"]
    dog = list(board.runners.values())[-1]
    assert (dog.side, dog.at, dog.speed) == ("pursuer", 2, 1)


def test_a_quarry_who_was_caught_runs_again_after_the_fight(device, chase):
    catch_ann(chase).tap("Turn it into a fight")
    device.open("coc-fight").tap("Back to the chase")
    board = device.get(CHASES, "current")
    assert (board.verdict, board.round, board.turn) == ("", 2, "ann")
    assert board.runners["ann"].actions == 1


def test_a_chase_is_resumed_without_a_fight(chase):
    assert "Go for it" in catch_ann(chase).tap("Resume the chase").buttons


def test_a_finished_chase_has_no_claim_on_the_next_fight(device, chase):
    catch_ann(chase)
    fight = device.open("coc-fight").tap("Add", members=["ann"], name="Rat")
    assert "Back to the chase" not in fight.buttons
    assert "ends the chase with Ann and Thug" in warning(fight, "to_chase")
    fight.tap("Turn it into a chase", heard=["Start a new chase"])
    assert (names(device, CHASES), device.get(CHASES, "current").round) == (["Ann", "Rat"], 0)


def test_a_running_chase_can_be_joined_or_knowingly_replaced(device, chase):
    fight = device.open("coc-fight").tap("Add", members=["ann"], name="Rat")
    assert {"Back to the chase", "Turn it into a chase"} <= set(fight.buttons)
    assert "in round 1" in warning(fight, "to_chase")


def test_an_old_fight_is_knowingly_replaced_and_never_merged(device, chase):
    device.open("coc-fight").tap("Add", members=[], name="Rat")
    assert "ends the fight with Rat" in warning(chase, "to_fight")
    chase.tap("Turn it into a fight", heard=["Start a new fight"])
    assert names(device, FIGHTS) == ["Ann", "Thug"]


def test_a_chase_leads_back_to_its_own_fight_until_it_is_cleared(device, chase):
    chase.tap("Turn it into a fight")
    device.open("coc-fight").tap("Start the fight")
    chase.tap("Back to the fight")
    assert device.get(FIGHTS, "current").round == 1
    chase.tap("Clear the board", heard=["Clear it"]).tap("Add", members=["ann"])
    assert "Turn it into a fight" in chase.buttons


def test_the_dying_go_into_a_new_chase_and_the_dead_do_not(device, fight):
    device.put(NPCS, "thug", replace(THUG, hp=0, body=Body(dying=True, unconscious=True)))
    fight.tap("Add", name="Rat", HP=1)
    rat = list(device.get(FIGHTS, "current").people)[-1]
    fight.act("by_hand.hurt", {"id": [rat], "damage": ["9"]}).tap("Turn it into a chase")
    assert names(device, CHASES) == ["Ann", "Thug"]


def test_ending_a_fight_asks_first(fight):
    assert "ends the fight with Ann and Thug, in round 1" in warning(fight, "clear")
    assert "Who is fighting?" in fight.tap("End the fight", heard=["End it"]).text


@pytest.mark.parametrize("action", ["route.lay", "load_example", "clear"])
def test_a_route_laid_by_hand_is_not_lost_unasked(device, action):
    board = device.open("coc-chase").tap("Coast road").tap("Back streets")
    board.tap("Add this location", place="Alley")
    assert "of 11 locations" in warning(board, action, name="Coast road")


def test_neither_board_shows_an_old_result_after_a_switch(device, fight):
    chase = device.open("coc-chase").tap("Back streets")
    fight.tap("Turn it into a chase")
    assert chase.result == ""
    chase.tap("Roll for speed and start", 40, 40).tap("Turn it into a fight")
    assert fight.result == ""
    fight.tap("Back to the chase")
    assert chase.result == ""
    fight.tap("Undo")
    assert names(device, FIGHTS) == ["Ann", "Thug"]
