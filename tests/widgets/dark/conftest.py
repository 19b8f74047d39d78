from dataclasses import replace

import pytest

from lantern.widgets.dark.records import INVESTIGATORS
from lantern.widgets.table.characters import CHOSEN, Choice
from lantern.widgets.table.options import OPTIONS, Choices
from pyrules.dark.investigator import Investigator


@pytest.fixture
def ann(device):
    """Ann is chosen. Call this for her sheet as it now stands, with any changes to make to it."""

    def current(**changes):
        device.put(INVESTIGATORS, "ann", replace(device.get(INVESTIGATORS, "ann"), **changes))
        return device.get(INVESTIGATORS, "ann")

    device.put(INVESTIGATORS, "ann", Investigator("Ann", "Linguist"))
    device.put(CHOSEN, INVESTIGATORS.name, Choice("ann"))
    return current


@pytest.fixture
def table(device):
    """Call this to set the table's options."""
    return lambda **chosen: device.put(OPTIONS, "dark", Choices(chosen))
