from dataclasses import fields, replace

import pytest

from lantern.widgets.catalog import GAMES
from lantern.widgets.coc.records import FIGHTS, NPCS
from tests.rules.coc.scenes import THUG
from tests.widgets.sharing.carrying import link_of, paste, sharing


def seats_of(game):
    return GAMES[game].records.load().seats


@pytest.mark.parametrize("game", GAMES)
def test_a_scanned_stand_in_is_listed_opened_and_removed(device, game):
    seats, keeper = seats_of(game), type(device)()
    device.put(seats.players.record, "pip", replace(seats.players.sample, name="Pip"))
    paste(
        keeper, link_of(sharing(device, seats.players.record.key("pip")).type(stand_in=True))
    ).tap("Add")
    party = keeper.open(f"{game}-party")
    assert "Pip stand-in, as of 2031-10-31 21:05" in party.text
    party.tap("Save", name="Pippa")
    assert keeper.get(seats.stand_ins, "pip").name == "Pippa"
    party.tap("Remove")
    assert keeper.all(seats.stand_ins) == {}


@pytest.mark.parametrize("game", GAMES)
def test_a_stand_in_carries_no_prose(game):
    seats = seats_of(game)
    texts = {each.name for each in fields(seats.players.sample) if each.type in (str, "str")}
    marked = replace(
        seats.players.sample, **dict.fromkeys(texts & set(seats.players.record.prose), "Private")
    )
    assert "Private" in repr(marked)
    assert "Private" not in repr(seats.stand_in(marked, ""))


def test_an_npc_who_is_deleted_plays_on_as_the_keepers_own(device):
    device.put(NPCS, "thug", replace(THUG, secret_notes="Private"))
    fight = device.open("coc-fight").tap("Add", members=["thug"])
    del device.records[NPCS.key("thug")]
    assert "stand-in" not in fight.html.select_one(".people").text
    assert device.get(FIGHTS, "current").people["thug"].secret_notes == ""


def test_the_house_board_keeps_count_of_a_typed_stand_ins_hp(device):
    fight = device.open("house-fight").tap("Add a stand-in", name="Bo", hp=10)
    fight.tap("Add enemies", name="Rat", tier=1).tap("GM's turn").tap("Attack with Rat")
    assert "Tell Bo: 4 damage" in fight.tap("Roll", 30, 4, heard=["Failure"]).result
    assert "HP 6 /10" in device.open("house-party").text


def test_somebody_named_at_two_dark_boards_is_one_stand_in(device):
    device.open("dark-chase").tap("Run", members=[], others="Ann")
    device.open("dark-together").tap("Cooperate", members=[], others="ann, Bert")
    assert sorted(who.name for who in device.all(seats_of("dark").stand_ins).values()) == [
        "Ann",
        "Bert",
    ]
