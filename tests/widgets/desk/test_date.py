from dataclasses import replace

import pytest

from lantern.widgets.coc.records import INVESTIGATORS, NPCS, STAND_INS
from lantern.widgets.dark import records as dark
from lantern.widgets.house.records import CHARACTERS, CLOCKS, GM_BOARDS
from lantern.widgets.session.moments import Moment
from lantern.widgets.sharing import links
from pyrules.duration import NIGHT, Duration
from tests.rules.coc.people import ann
from tests.rules.house import people as house
from tests.widgets.device import Device, Refused


@pytest.fixture
def screen(device):
    device.put(INVESTIGATORS, "ann", ann(hp=5).with_body(prone=True))
    device.put(INVESTIGATORS, "bea", ann(name="Bea", hp=0).with_body(dead=True))
    device.put(STAND_INS, "cy", ann(name="Cy", hp=4, stand_in=True))
    return device.open("coc-date").tap("Time passes").type(unit="days")


def test_the_keeper_passes_time_for_the_living_sheets_and_tells_the_rest(device, screen):
    screen.tap("Let it pass", count=3)
    # With no major wound, a hit point comes back each day.
    assert {id: who.hp for id, who in device.all(INVESTIGATORS).items()} == {"ann": 8, "bea": 0}
    assert not device.get(INVESTIGATORS, "ann").body.prone
    assert device.get(STAND_INS, "cy").hp == 7
    assert screen.result.startswith("3 days pass It must pass for Cy on their own phone.")
    assert "Day 4 9 am" in screen.text
    assert "Ann: HP 5 → 8 Over: prone." in screen.result
    screen.tap("Undo")
    assert (device.get(INVESTIGATORS, "ann").hp, "Day 1" in screen.text) == (5, True)


def test_the_keeper_is_asked_about_anybody_who_is_dying(device, screen):
    device.put(INVESTIGATORS, "ann", ann(hp=0).with_body(dying=True, major_wound=True))
    screen.tap("Let it pass", 51, heard=["roll"])
    assert device.get(INVESTIGATORS, "ann").body.dead


def test_hurt_npcs_mend_and_those_who_are_away_do_too(device, screen):
    device.put(NPCS, "thug", ann(name="Thug", role="npc", hp=3))
    device.put(NPCS, "whole", ann(name="Whole", role="npc"))
    device.open("coc-party").type(present=["cy"])
    screen.tap("Let it pass", count=2)
    assert (device.get(NPCS, "thug").hp, device.get(INVESTIGATORS, "ann").hp) == (5, 7)
    assert "Whole" not in screen.result


@pytest.mark.parametrize(
    ("start", "duration", "words"),
    [
        (Moment(1, 20, "1924-10-17"), Duration(7, "hours"), "Saturday 18 October 1924, 3 am"),
        (Moment(1, 9, "1924-02-28"), Duration(1, "days"), "Friday 29 February 1924, 9 am"),
        (Moment(1, 12, "1899-12-25"), Duration(1, "weeks"), "Monday 1 January 1900, noon"),
        (Moment(1, 9), NIGHT, "Day 2, 7 am"),
        (Moment(1, 7), NIGHT, "Day 2, 7 am"),
        (Moment(2, 3), NIGHT, "Day 2, 11 am"),
        (Moment(1, 23), Duration(1, "hours"), "Day 2, midnight"),
    ],
)
def test_the_calendar(start, duration, words):
    assert str(start.after(duration)) == words


def test_setting_the_date_passes_no_time(device, screen):
    screen.act("open_setting", {})
    with pytest.raises(Refused, match="year, month and day"):
        screen.tap("Set the date", on="17/10/1924")
    screen.tap("Set the date", on="1924-10-17", hour=20)
    assert "Friday 17 October 1924 8 pm" in screen.text
    assert device.get(INVESTIGATORS, "ann").hp == 5


def link_of(screen):
    return screen.html.select_one("lantern-qr")["data-link"]


def receive(player, link, game="coc"):
    reply = player.send("importer", {}, "read_text", {"text": [link]})
    if "refusal" in reply:
        raise Refused(reply["refusal"])
    assert reply["go"] == f"{game}/time/"
    return player.open(f"{game}-date", for_player="true")


def test_a_link_passes_the_time_once_in_whatever_order_it_is_opened(screen):
    first = link_of(screen.tap("Let it pass", count=2))
    second = link_of(screen.tap("Time passes").type(unit="days").tap("Let it pass", count=3))
    player = Device()
    player.put(INVESTIGATORS, "cy", ann(name="Cy", hp=1))
    receive(player, second).tap("Let it pass")
    assert "Let it pass" not in receive(player, second).buttons
    with pytest.raises(Refused, match="already passed"):
        receive(player, second).act("follow", {})
    waiting = receive(player, first).tap("Let it pass")
    assert player.get(INVESTIGATORS, "cy").hp == 6
    assert "Day 6" in player.open("coc-date").text
    waiting.tap("Undo").tap("It is on my sheet already")
    assert player.get(INVESTIGATORS, "cy").hp == 4


@pytest.mark.parametrize(
    "damage",
    [{"lapse": {"unit": "days", "count": 0}}, {"id": "../x"}, {"until": {"on": "soon"}}, {"x": 1}],
)
def test_a_damaged_link_is_refused(damage):
    sound = {"id": "a1", "game": "coc", "lapse": {}, "until": {}}
    receive(Device(), links.pack({"time": sound}))
    with pytest.raises(Refused, match="damaged"):
        receive(Device(), links.pack({"time": sound | damage}))


def test_the_end_of_a_mystery_travels_with_its_link():
    keeper, player = (Device(options={"dark": {"exhaustion": True}}) for _ in range(2))
    player.put(dark.INVESTIGATORS, "hester", replace(dark.SAMPLE, exhaustion=4))
    date = keeper.open("dark-date").tap("Time passes").tap("Let it pass", ticked=["over"])
    receive(player, link_of(date), "dark").tap("Let it pass")
    assert player.get(dark.INVESTIGATORS, "hester").exhaustion == 1


def test_a_house_night_gives_the_gm_fear_and_clocks_and_the_player_picks(device):
    clocks = device.open("house-clocks").tap("Set it", name="Siege", segments=2, nightly=True)
    clocks.tap("Set it", name="Duke").tap("Move on Siege")
    date = device.open("house-date").tap("Time passes").tap("Let it pass", 2, players=3)
    assert device.get(GM_BOARDS, "current").fear == 5
    assert {each.name: each.filled for each in device.all(CLOCKS).values()} == {
        "Siege": 2,
        "Duke": 0,
    }
    assert "Siege: time is up" in date.result
    with pytest.raises(Refused, match="from 0 to 2"):
        clocks.tap("Move on Siege")

    player = Device(real_dice=False)
    player.put(CHARACTERS, "ann", replace(house.ANN, hp=2))
    receive(player, link_of(date), "house").tap("Let it pass")
    assert (player.get(CHARACTERS, "ann").hp, player.all(GM_BOARDS)) == (11, {})
