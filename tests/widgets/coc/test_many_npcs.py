"""A Keeper may have hundreds of NPCs. They are read only while one is being chosen."""

import pytest

from lantern.widgets.coc.records import NPCS
from tests.rules.coc.scenes import thug


def crowd(device):
    for number in range(40):
        device.put(NPCS, f"extra{number}", thug(name=f"Extra {number}", sanity_loss="1/4"))


def reads_them_all(screen):
    return NPCS.key("") in screen.reply["reads"]


@pytest.mark.parametrize("kind", ["fight", "chase"])
def test_a_board_lists_them_on_request(request, device, kind):
    board = request.getfixturevalue(kind)
    crowd(device)
    board.tap("End turn")
    assert (reads_them_all(board), "Extra" in board.text) == (False, False)
    assert board.tap("Choose from everybody").text.count("Extra") == 40
    board.tap("End turn")
    assert not reads_them_all(board)


def test_one_is_chosen_from_the_whole_list(device, sheet):
    crowd(device)
    board = device.open("coc-fight").tap("Choose from everybody")
    assert "Ann and Extra 7 join" in board.tap("Add", members=["ann", "extra7"]).result


def test_the_partys_sanity_roll_keeps_only_the_creature_last_seen(device, sheet):
    crowd(device)
    screen = device.open("coc-horror").tap("Choose from your creatures")
    screen.tap("Roll Sanity", 10, creature="extra7").tap("Roll Sanity", 10)
    assert (sheet().sanity, screen.text.count("Extra 7, 1/4")) == (58, 1)
    assert not reads_them_all(screen)
