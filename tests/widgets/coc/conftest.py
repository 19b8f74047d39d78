import pytest

from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.rules.coc.people import ANN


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
