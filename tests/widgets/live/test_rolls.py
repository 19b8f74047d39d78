"""Public rolls appear in everybody's log."""

import pytest

from lantern.widgets.live.letter import as_json
from tests.rules.coc.people import ANN
from tests.widgets.live.tables import LiveTable


@pytest.fixture
def table():
    return LiveTable("coc")


def standing(device):
    return [(each.who, each.events[0].title) for each in device.log if not each.undone]


def climb(guest, face):
    return guest.open("coc-skills").act("choose", {"name": ["Climb"]}).tap("Chase", face)


def test_a_roll_reaches_the_others_while_the_game_master_sleeps(table):
    sam, bea = table.join("Sam", ANN), table.join("Bea")
    table.asleep.add(table.host)
    climb(sam, 40)
    table.settle()
    (entry,) = bea.log
    assert (entry.who, entry.events, entry.undoable) == ("Sam as Ann", sam.log[0].events, False)


def test_luck_and_undo_strike_a_roll_out_everywhere(table):
    sam = table.join("Sam", ANN)
    skills = climb(sam, 57)
    table.settle()
    failed = standing(table.host)
    skills.tap("Spend 7 Luck")
    table.settle()
    assert [each.undone for each in table.host.log] == [True, False]
    skills.tap("Undo")
    table.settle()
    assert standing(table.host) == failed
    skills.tap("Undo")
    table.settle()
    assert standing(table.host) == []


def test_the_game_masters_tray_is_shared_unless_switched_off_or_rolled_from_a_page(table):
    guest, tray = table.join("Sam"), table.host.open("dice")
    tray.tap("Roll", 4, text="1d6")
    tray.act("roll", {"text": ["1d8"], "game": [""]}, [7])
    table.host.page.type(shows_tray=False)
    tray.tap("Roll", 5, text="1d6")
    table.settle()
    assert standing(guest) == [("Keeper", "4")]


def test_old_rolls_make_way_so_that_a_letter_fits():
    table = LiveTable("coc", real_dice=False)
    guest = table.join("Sam", ANN)
    for _ in range(20):
        guest.open("dice").act("roll", {"text": ["60d6"]})
    assert len(as_json(guest.write().letter).encode()) <= 32_000
    table.settle()
    assert table.host.log[-1].events[0].total == guest.log[-1].events[0].total
    assert len(table.host.log) < 20
