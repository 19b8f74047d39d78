import pytest

from lantern.widgets.coc.records import INVESTIGATORS, STAND_INS
from tests.rules.coc.people import ann


@pytest.fixture
def screen(device):
    device.put(INVESTIGATORS, "ann", ann(hp=5).with_body(prone=True))
    device.put(INVESTIGATORS, "bea", ann(name="Bea", hp=0).with_body(dead=True))
    device.put(STAND_INS, "cy", ann(name="Cy", hp=4, stand_in=True))
    return device.open("coc-party").tap("Time passes").type(unit="days")


def test_the_keeper_passes_time_for_the_living_sheets_and_tells_the_rest(device, screen):
    screen.tap("Let it pass", count=3)
    # With no major wound, a hit point comes back each day.
    assert {id: who.hp for id, who in device.all(INVESTIGATORS).items()} == {"ann": 8, "bea": 0}
    assert not device.get(INVESTIGATORS, "ann").body.prone
    assert device.get(STAND_INS, "cy").hp == 4
    assert screen.result.startswith("3 days pass Tell Cy to tap Time passes.")
    assert "Ann: HP 5 → 8 Over: prone." in screen.result
    screen.tap("Undo")
    assert device.get(INVESTIGATORS, "ann").hp == 5


def test_the_keeper_is_asked_about_anybody_who_is_dying(device, screen):
    device.put(INVESTIGATORS, "ann", ann(hp=0).with_body(dying=True, major_wound=True))
    screen.tap("Let it pass", 51, heard=["roll"])
    assert device.get(INVESTIGATORS, "ann").body.dead
