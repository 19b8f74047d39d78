from dataclasses import replace

import pytest

from lantern.widgets.coc.records import INVESTIGATORS, STAND_INS
from lantern.widgets.dark import records as dark
from lantern.widgets.house.records import CHARACTERS
from lantern.widgets.session.records import PAST
from pyrules.dark.discovery import Clue
from tests.rules.coc.people import ann
from tests.rules.house import people as house
from tests.widgets.device import Refused


def recap(device, number, game="coc"):
    return device.get(PAST, f"{game}-{number:05}").recap.splitlines()


def test_luck_and_marks_are_each_rolled_once_a_session(device):
    device.put(INVESTIGATORS, "ann", ann(marks=("Climb",)))
    ending = device.open("coc-end-session").tap("End the session")
    ending.tap("Recover Luck", 31, 4).tap("Roll the marks", 51, 7)
    sheet = device.get(INVESTIGATORS, "ann")
    assert (sheet.luck, sheet.skills["Climb"], sheet.marks) == (34, 57, ())
    with pytest.raises(Refused, match="already been rolled"):
        ending.act("pay", {"id": ["ann"], "debt": ["luck"]})
    assert "Recover Luck" not in ending.tap("Not yet").tap("End the session").buttons
    assert "Recover Luck" in ending.tap("Finish").tap("End the session").buttons


def test_the_recap_tells_tonights_fates_even_those_that_time_has_mended(device):
    device.put(INVESTIGATORS, "ann", ann(hp=6).with_mind(temporary_hours=3))
    device.put(INVESTIGATORS, "bea", ann(name="Bea", hp=0).with_body(dead=True))
    device.put(STAND_INS, "cy", ann(name="Cy", stand_in=True).with_mind(indefinite=True))
    device.open("coc-date").tap("Time passes").type(unit="weeks").tap("Let it pass")
    ending = device.open("coc-end-session").tap("End the session")
    ending.tap("Finish", found="A map", note="Cy is the murderer")
    assert recap(device, 1)[:-1] == [
        "Session 1. It is now Day 8, 9 am.",
        "At the table: Ann, Bea and Cy.",
        "Hurt: Ann (down to 6 of 11 HP).",
        "Went mad: Ann (temporarily insane) and Cy (indefinitely insane).",
        "Died: Bea.",
        "Found: A map",
    ]
    assert recap(device, 1)[-1].startswith("Before next time: Roll to recover Luck.")
    assert "Your note from last time. Cy is the murderer" in ending.text
    assert "Back up everything" in ending.buttons

    ending.tap("End the session").tap("Finish")
    assert recap(device, 2)[2] == "Nobody is the worse for it."
    ending.tap("Undo")
    assert list(device.all(PAST)) == ["coc-00001"]


def test_a_revealed_clue_is_found_once(device):
    device.put(dark.INVESTIGATORS, "hester", replace(dark.SAMPLE, insanity=3))
    device.put(dark.CLUES, "ledger", Clue("The ledger", ("A date.",) * 6))
    device.open("dark-clues").tap("Reveal The ledger", heard=[4])
    ending = device.open("dark-end-session").tap("End the session").tap("Finish")
    assert recap(device, 1, "dark")[2] == "Insanity rose: Hester Quill (3 of 6)."
    assert recap(device, 1, "dark")[3].startswith("Found: The ledger")
    ending.tap("End the session").tap("Finish")
    assert recap(device, 2, "dark")[2:] == ["Nobody is the worse for it."]


def test_a_grade_with_no_clue_is_no_find(device):
    device.put(dark.INVESTIGATORS, "hester", dark.SAMPLE)
    assert "A portion" in device.open("dark-roll").tap("Roll", 2, task="clue").text
    device.open("dark-end-session").tap("End the session").tap("Finish")
    assert not any(line.startswith("Found") for line in recap(device, 1, "dark"))


def test_the_house_game_levels_up_and_owes_no_second_luck(device):
    device.put(CHARACTERS, "ann", replace(house.ANN, used=("Climb",), luck=50))
    before = house.ANN.value("Climb")
    ending = device.open("house-end-session").tap("End the session")
    ending.tap("Roll to grow", 1, 5, 51, 3)
    sheet = device.get(CHARACTERS, "ann")
    assert (sheet.value("Climb"), sheet.luck) == (before + 5, 53)
    assert "Regain Luck" not in ending.buttons
