from dataclasses import replace

import pytest

from lantern.widgets.house.records import CHARACTERS, GM_BOARDS
from pyrules.house.sheet.character import Body
from tests.rules.house.people import ANN
from tests.widgets.device import Refused

DYING = replace(ANN, hp=0, body=Body(True, True, True, True))


def time_passes(device, **lapse):
    return device.open("house-vitals").tap("Time passes").type(**lapse)


def seat(device, **people):
    for id, who in people.items():
        device.put(CHARACTERS, id, replace(who, name=id.title()))
        device.open("house-fight").tap(id.title())


def test_a_night_is_a_long_rest_and_a_new_day(device, ann):
    ann(replace(ANN, hp=3, mp=0, today=("potion",)))
    vitals = time_passes(device).tap("Let it pass", 2, 3)
    assert "Ann: HP 3 → 11; Stress 55 → 60; MP 0 → 11; potion allowed again" in vitals.result
    vitals.tap("Undo")
    assert (ann().hp, ann().today) == (3, ("potion",))


def test_time_may_pass_with_no_rest(device, ann):
    ann(replace(ANN, hp=3, mp=0, today=("potion",)))
    time_passes(device).tap("Let it pass", resting=False)
    assert (ann().hp, ann().mp, ann().today) == (3, 0, ())


def test_a_fourth_short_rest_is_not_offered_and_the_hour_still_passes(device, ann):
    ann(replace(ANN, hp=3, short_rests=3))
    vitals = time_passes(device, unit="hours")
    assert "The next must be long" in vitals.result
    vitals.tap("Let it pass")
    assert (ann().hp, ann().hours_today) == (3, 1)


def test_luck_reaches_a_weekly_roll(device, ann):
    ann(replace(ANN, hp=2, body=Body(major_wound=True)))
    vitals = time_passes(device, unit="weeks").tap("Let it pass", 70, resting=False)
    assert "next healing roll is in 7 days" in vitals.result
    vitals.tap("Reroll", 40, 2)
    assert (ann().hp, ann().luck) == (4, 40)


def test_the_dying_are_stopped_and_asked_about(device, ann):
    ann(DYING)
    vitals = time_passes(device, unit="weeks")
    with pytest.raises(AssertionError, match="Ann is dying"):
        vitals.tap("Let it pass")
    assert "Ann needs Medicine" in vitals.tap("Let it pass", heard=["aid"], resting=False).result
    assert ann().hp == 1


def test_an_ally_whose_sheet_is_here_is_healed(device, ann):
    device.put(CHARACTERS, "bo", replace(ANN, name="Bo", hp=4))
    vitals = time_passes(device, unit="hours")
    assert "Tend Bo: 1D4 HP" in vitals.result
    vitals.tap("Let it pass", 3, picks="patient bo")
    assert (device.get(CHARACTERS, "bo").hp, ann().short_rests) == (7, 1)


def test_being_tended_takes_a_rest_of_ones_own(device, ann):
    ann(replace(ANN, hp=1))
    rest = device.open("house-rest")
    for _ in range(3):
        rest.tap("Rest", 1, picks="", tended=True)
    with pytest.raises(Refused, match="must be long"):
        rest.act("rest", {"length": ["short"], "tended": ["true"]})
    assert ann().hp == 4


def test_the_wounded_the_weary_and_the_dying_do_not_stop_the_partys_rest(device):
    wounded = replace(ANN, hp=2, stress=99, body=Body(major_wound=True))
    seat(device, ann=replace(ANN, hp=3), bo=wounded, cy=DYING, di=replace(ANN, short_rests=3))
    party = device.open("house-date").tap("Time passes").type(unit="hours")
    party.tap("Let it pass", 4, 2, heard=["Leave them out for now"])
    people = device.all(CHARACTERS)
    assert (people["ann"].hp, people["bo"].hope, people["cy"].is_dying) == (7, 3, True)
    assert (people["di"].hours_today, device.get(GM_BOARDS, "current").fear) == (1, 2)
    assert "Cy is still dying" in party.result


def test_the_party_tend_one_another(device):
    seat(device, ann=ANN, bo=replace(ANN, hp=2))
    party = device.open("house-date").tap("Time passes").type(unit="hours")
    party.tap("Let it pass", 1, 3, 2, **{"picks ann": "patient bo"})
    assert device.get(CHARACTERS, "bo").hp == 6
