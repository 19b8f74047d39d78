from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.core.journal import LOG, Entry
from pyrules.events import Die, Event
from tests.rules.coc.people import ANN

EVENING = "2031-10-31T21:05:00"


def recap(device):
    return device.open("log").tap("Recap").html.textarea.text.strip().split("\n\n")[1:]


def logged(device, *events):
    device.put(LOG, "000000001", Entry(1, EVENING, "Ann", events))
    return device


def test_a_recap_says_what_was_rolled_and_shows_the_faces(device):
    device.open("dice").tap("Roll", 3, 5, 4, text="3d6kh2+1")
    assert recap(device) == ["21:05 Rolled 3d6kh2+1, for 10 [(3) 5 4]"]


def test_each_event_of_a_step_has_a_line_under_its_headline(device):
    percentile = (Die(10, 10, kind="tens"), Die(10, 7, kind="units"))
    check = Event("Extreme success", "Rolled 7.", dice=percentile, weight="working")
    assert recap(logged(device, check, Event("A hit!", weight="headline"))) == [
        "21:05 Ann: A hit!\nExtreme success. Rolled 7. [00 7]"
    ]


def test_an_open_recap_closes_when_play_goes_on(device):
    tray = device.open("dice").tap("D6", 2)
    log = device.open("log").tap("Recap")
    tray.tap("D8", 7)
    assert log.html.textarea is None
    assert recap(device) == ["21:05 Rolled 1D6, for 2 [2]", "21:05 Rolled 1D8, for 7 [7]"]


def test_a_secret_roll_is_in_the_log_and_not_in_the_recap(device):
    device.put(INVESTIGATORS, "ann", ANN)
    device.open("coc-secret").act("roll", {"members": ["ann"], "name": ["Listen"]}, [1])
    assert "Secret Listen" in device.open("log").text
    assert recap(device) == []


def test_a_secret_roll_that_was_logged_in_format_1_is_left_out_too(device):
    secret = Event("Secret Listen", "Passed: Ann.", "coc/keeper#secret")
    assert recap(logged(device, secret, Event("Ann: Hard success"))) == []
