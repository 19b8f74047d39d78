from dataclasses import replace
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.core.drawing import percent
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.rules.coc.people import ANN
from tests.widgets.device import Device, Refused


def totals(screen):
    return [int(event["data-total"]) for event in screen.html.select("[data-total]")]


def test_the_tray_lists_results_newest_first_and_marks_typed_ones(device):
    tray = device.open("dice", log=2)
    tray.tap("Roll", 1, text="1d6").tap("Roll", 3, 4, text="/r 2d6x5 Luck").tap("D100", "00")
    assert totals(tray) == [100, 35]
    assert "Luck: 2d6x5" in tray.text
    assert "typed in" in tray.text


def test_a_repeat_gives_every_total_in_one_step(device):
    tray = device.open("dice", log=2).tap("Roll", 1, 2, 6, 6, 3, 4, text="3#2d6 stats")
    assert "3 · 12 · 7 stats: 2d6, 3 times" in tray.text
    assert totals(tray) == [3, 12, 7]


def test_a_real_die_that_explodes_is_asked_for_again(device):
    assert totals(device.open("dice").tap("Roll", 6, 6, 2, text="1d6!")) == [14]


def test_the_tray_has_a_d12_and_a_d20(device):
    assert totals(device.open("dice", log=2).tap("D12", 12).tap("D20", 20)) == [20, 12]


def test_fair_dice_ask_for_nothing():
    tray = Device(real_dice=False).open("dice").tap("Roll", text="3d6")
    assert totals(tray)[0] in range(3, 19)
    assert "typed in" not in tray.text


def test_a_sanity_pair_offers_its_sides(device):
    tray = device.open("dice").tap("Roll", text="1/1D6")
    assert totals(tray) == []
    assert totals(tray.tap("1D6", 5)) == [5]


def test_db_asks_what_the_damage_bonus_is(device):
    tray = device.open("dice").tap("Roll", 2, text="1D4+DB").tap("Roll", 2, 3, db="+1D6")
    assert totals(tray) == [5]
    assert "damage bonus of +1D6" in tray.text


def test_bad_notation_marks_the_character_and_stores_nothing(device):
    before = dict(device.records)
    with pytest.raises(Refused) as refused:
        device.open("dice").tap("Roll", text="2d6+<b>")
    assert refused.value.field == "text"
    assert "2d6+<mark>&lt;</mark>b&gt;" in refused.value.html
    assert device.records == before


@pytest.mark.parametrize("face", ["7", "0", "x", "-1", "2 3", "²"])
def test_a_face_that_the_die_lacks_is_refused(device, face):
    with pytest.raises(Refused) as refused:
        device.open("dice").tap("D6", face)
    assert refused.value.field == "faces"


def test_the_rest_can_be_rolled_after_some_are_typed(device):
    def send(prompt):
        return device.send("dice", {}, "roll", {"text": ["1D4×1000+2D6"]}, prompt)

    def hidden(reply):
        inputs = BeautifulSoup(reply["prompt"], "html.parser").select("[type=hidden]")
        return {field["name"]: [field["value"]] for field in inputs}

    second = send(hidden(send({})) | {"faces": ["3"]})
    send(hidden(second) | {"rest": ["true"]})
    assert totals(device.open("dice"))[0] in range(3002, 3013)


def test_the_log_pages_back(device):
    for face in range(1, 36):
        device.open("dice").tap("D100", face)
    log = device.open("log")
    assert totals(log) == list(range(35, 5, -1))
    assert totals(log.tap("Older")) == [5, 4, 3, 2, 1]
    assert "Older" not in log.buttons


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("159/200", "79.5%"),
        ("1/3", "33.33%"),
        ("1", "100%"),
        ("0", "0%"),
        ("1/99999", "<0.01%"),
        ("99998/99999", ">99.99%"),
    ],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown


def test_a_dice_box_in_a_page_shows_its_own_roll_and_no_other_step(device):
    box = device.open("dice").tap("D6", 4)
    device.open("coc-vitals").tap("Lower Luck")
    assert totals(box) == [4]
    assert "Luck" not in box.text


def test_the_tray_gives_only_the_headline_of_a_step_that_is_shown_elsewhere(device):
    device.open("coc-check", skill=60).tap("Roll", 30)
    (entry,) = device.open("dice", log=6).html.select(".log > li")
    (event,) = entry.select(".event")
    assert (event.strong.text, event.select(".dice, a")) == ("Hard success", [])
    assert "rolled 30" in event.text


def test_db_in_a_games_text_is_that_of_the_character_being_played(device):
    # STR and SIZ come to 170, which gives +1D6.
    strong = replace(ANN, characteristics={**ANN.characteristics, "STR": 90, "SIZ": 80})
    device.put(INVESTIGATORS, "ann", strong)
    device.put(CHOSEN, INVESTIGATORS.name, Choice("ann"))
    tray = device.open("dice").tap("Roll", 1, text="1D4+DB").tap("Roll", 1, db="-2")
    tray.act("roll", {"text": ["1D8+DB"], "game": ["coc"]}, [8, 6])
    assert totals(tray) == [14]
    assert "with Ann's damage bonus" in tray.text
