from dataclasses import replace

import pytest

from lantern.widgets.table.characters import CHOSEN, Choice


@pytest.fixture
def play(device):
    """Choose a copy of a kind's sample, stored as "ann". Gives a way to see it as it now stands."""

    def choose(kind, **fields):
        device.put(kind.record, "ann", replace(kind.sample, name="Ann", **fields))
        device.put(CHOSEN, kind.record.name, Choice("ann"))
        return lambda: device.get(kind.record, "ann")

    return choose
