import pytest

from lantern.widgets.coc.records import INVESTIGATORS, NPCS
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.rules.coc.people import ANN
from tests.rules.coc.scenes import THUG


@pytest.fixture
def sheet(device):
    """Ann is chosen. Call this for her sheet as it now stands, or with a character to replace it."""

    def current(who=None):
        if who:
            device.put(INVESTIGATORS, "ann", who)
        return device.get(INVESTIGATORS, "ann")

    current(ANN)
    device.put(CHOSEN, INVESTIGATORS.name, Choice("ann"))
    return current


@pytest.fixture
def fight(device, sheet):
    device.put(NPCS, "thug", THUG)
    return device.open("coc-fight").tap("Add", members=["ann", "thug"]).tap("Start the fight")


@pytest.fixture
def chase(device, sheet):
    """Ann is at 3, before a crowd, with one action. So has the thug, at 1."""
    device.put(NPCS, "thug", THUG)
    board = device.open("coc-chase").tap("Add", members=["ann"]).tap("Add", members=["thug"])
    return board.tap("Back streets").tap("Roll for speed and start", 40, 40)
