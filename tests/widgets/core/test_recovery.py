"""No stored value leaves a page dead."""

import json
from dataclasses import replace

import pytest

from lantern.widgets.catalog import COMMON, GAMES
from lantern.widgets.coc.records import INVESTIGATORS, PLAYERS
from lantern.widgets.coc.sheet.roster import Investigators
from lantern.widgets.core.journal import LOG
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.rules.coc.people import ANN
from tests.widgets.device import Device, Refused
from tests.widgets.sharing.carrying import SAVED

AFRESH = "Set it aside and start afresh"
SMALL = ("preferences/", "chosen/", "options/", "scratch/", "journal/", "log/", "undo/")


def half(text):
    return text[: len(text) // 2]


def played(game):
    """A device with a record of every type that `game` has."""
    device, records = Device(), GAMES[game].records.load()
    for file in (each for each in SAVED if each.name.startswith(game)):
        saved = json.loads(file.read_text("utf-8"))["records"]
        device.records |= {key: json.dumps(record) for key, record in saved.items()}
    for kind in records.seats.kinds:
        device.put(kind.bin, "gone", kind.sample)
        device.put(kind.practice, "sample", kind.sample)
        device.put(CHOSEN, kind.record.name, Choice(next(iter(device.all(kind.record)))))
    device.put(records.seats.stand_ins, "far", records.seats.players.sample)
    for name, kind in records.by_name.items():
        if not device.all(kind):
            device.records[f"{name}/current"] = '{"format": 1, "data": {}}'
    device.records.setdefault(f"options/{game}", '{"format": 1, "data": {}}')
    device.open("dice").act("roll", {"text": ["7"]})
    return device


@pytest.mark.parametrize("game", GAMES)
def test_any_record_cut_in_half_is_passed_over_or_can_be_set_aside(game):
    whole = played(game)
    watching = {name: whole.send(name, {})["watch"] for name in [*GAMES[game].widgets, *COMMON]}
    for key, text in whole.records.items():
        readers = (
            name for name, watch in watching.items() if any(key in whole._find(q) for q in watch)
        )
        for name in readers:
            device = Device()
            device.records = whole.records | {key: half(text)}
            html = device.send(name, {})["html"]
            if AFRESH not in html:
                assert "cannot be read" not in html
                continue
            assert not key.startswith(SMALL), (key, name)
            assert f'data-field-key="{key}"' in html
            assert AFRESH not in device.send(name, {}, "set_aside", {"key": [key]})["html"]
            assert device.records[f"original/unreadable/{key}"] == half(text)


def test_damaged_preferences_and_choices_give_way_to_new_ones(device):
    device.put(INVESTIGATORS, "ann", ANN)
    device.records |= {
        "preferences/device": '{"form',
        "chosen/coc-investigator": '{"format": 1, "d',
    }
    assert "With a sample investigator" in device.open("coc-wounds").text
    device.open("coc-roster").tap("Play")
    assert device.get(CHOSEN, "coc-investigator") == Choice("ann")


def test_a_count_cut_in_half_writes_over_no_entry(device):
    for _ in range(12):
        device.send("dice", {}, "roll", {"text": ["7"]})
    for cut in (half(device.records["journal/count"]), "1"):
        device.records["journal/count"] = cut
        device.send("dice", {}, "roll", {"text": ["7"]})
    assert [entry.number for entry in device.all(LOG).values()] == list(range(1, 15))


def test_setting_aside_can_be_undone_and_never_covers_an_earlier_one(device):
    for damage in ("first", "second"):
        device.records["coc-fight/current"] = damage
        device.open("coc-fight").tap(AFRESH)
    kept = [text for key, text in device.records.items() if key.startswith("original/")]
    assert kept == ["first", "second"]
    device.open("log").tap("Undo")
    assert device.records["coc-fight/current"] == "second"


def test_an_action_that_meets_a_damaged_record_offers_to_set_it_aside(device):
    device.put(INVESTIGATORS, "ann", ANN)
    device.records["bin/coc-investigator/ann"] = "{"
    with pytest.raises(Refused) as refused:
        device.open("coc-roster").tap("Delete")
    assert AFRESH in refused.value.html
    device.open("coc-roster").act("set_aside", {"key": ["bin/coc-investigator/ann"]}).tap("Delete")
    assert device.all(PLAYERS.bin) == {"ann": ANN}


@pytest.fixture
def divides_by_hp(monkeypatch, device):
    """A roster that cannot draw somebody with no HP."""
    monkeypatch.setattr(Investigators, "describe", lambda _, who: str(1 / who.hp))
    device.expects_faults = True


def test_a_drawing_that_fails_names_the_one_record_at_fault(device, divides_by_hp):
    for number in range(9):
        who = replace(ANN, name=f"Number {number}", hp=int(number not in (2, 6)))
        device.put(INVESTIGATORS, str(number), who)
    roster = device.open("coc-roster")
    assert "“Number 2” cannot be shown" in roster.text
    assert "“Number 6” cannot be shown" in roster.tap(AFRESH).text
    assert "Number 8" in roster.tap(AFRESH).text
    assert list(device.all(INVESTIGATORS)) == list("0134578")


def test_an_action_whose_result_cannot_be_drawn_stores_nothing(device, divides_by_hp):
    device.put(PLAYERS.bin, "ann", replace(ANN, hp=0))
    before = dict(device.records)
    with pytest.raises(Refused, match="nothing was changed") as refused:
        device.open("coc-roster").tap("Restore")
    assert "Set aside the Call of Cthulhu investigator “Ann”" in refused.value.html
    assert device.records == before


def test_a_fault_that_no_record_explains_is_blamed_on_none(device, monkeypatch):
    device.put(INVESTIGATORS, "ann", ANN)
    monkeypatch.setattr(Investigators, "deleted", property(lambda _: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        device.send("coc-roster", {})
