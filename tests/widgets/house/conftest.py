import pytest

from lantern.widgets.house.records import CHARACTERS
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.rules.house.people import ANN


@pytest.fixture
def ann(device):
    """Ann is chosen. Call this for her sheet as it now stands, or with a character to replace it."""

    def current(who=None):
        if who:
            device.put(CHARACTERS, "ann", who)
        return device.get(CHARACTERS, "ann")

    current(ANN)
    device.put(CHOSEN, CHARACTERS.name, Choice("ann"))
    return current
