"""What passes between a player's sheet and the Keeper's device."""

import pytest

from lantern.widgets.coc.records import FIGHTS, STAND_INS, stand_in
from lantern.widgets.table.sending import SHARING, Sharing
from tests.rules.coc.scenes import armed
from tests.widgets.device import Refused


@pytest.fixture
def climb(device, sheet):
    return device.open("coc-skills").act("choose", {"name": ["Climb"]})


def test_a_chase_roll_can_be_bought_but_not_pushed(sheet, climb):
    assert "Push" not in climb.tap("Chase", 57).buttons
    with pytest.raises(Refused, match="cannot be pushed"):
        climb.act("push", {})
    climb.tap("Spend 7 Luck")
    assert sheet().luck == 23


@pytest.mark.parametrize(
    ("roll", "heard", "marks"),
    [
        (20, ["Regular"], ("Climb",)),
        (40, ["Regular", "Lower"], ("Climb",)),
        (40, ["Regular", "The same"], ()),
        (40, ["Hard", "Lower"], ()),
        (60, ["Failure"], ()),
    ],
)
def test_an_opposed_roll_is_never_pushed_and_marks_only_a_winner(sheet, climb, roll, heard, marks):
    assert "Push" not in climb.tap("Opposed", roll, heard=heard).buttons
    assert sheet().marks == marks


@pytest.mark.parametrize(("theirs", "price"), [("Lower", 2), ("Higher", 27)])
def test_luck_buys_just_enough_to_win_an_opposed_roll(sheet, climb, theirs, price):
    climb.tap("Opposed", 52, heard=["Regular", theirs]).tap(f"Spend {price} Luck")
    assert sheet().luck == 30 - price


def test_one_tap_shows_the_stand_ins_code(device, sheet):
    device.open("coc-vitals").tap("QR code for the Keeper")
    assert device.get(SHARING, "current") == Sharing("coc", "coc-investigator/ann", stand_in=True)


def test_a_called_out_jam_stops_the_shooting_until_it_is_cleared(device):
    gun = ".32 automatic"
    device.put(STAND_INS, "ann", stand_in(armed(gun), ""))
    fight = device.open("coc-fight").tap("Add", members=["ann"], name="Thug").tap("Start the fight")
    fight.tap(gun).tap("Fire", shots=3, heard=["Failure", "Malfunction", 4])
    assert "Clearing it takes 4 rounds" in fight.result
    assert device.get(FIGHTS, "current").stance("ann").labour == 4
    with pytest.raises(Refused, match="jammed"):
        fight.tap("End turn").tap(gun).tap("Fire")
    fight.act("open", {"id": ["ann"]}).tap("Unjam it").tap(gun).tap("Fire", heard=["Failure"])
    assert "no hits" in fight.result
