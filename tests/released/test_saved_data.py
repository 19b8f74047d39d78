"""What a release stored or sent still opens. Each expected value is read off the saved file itself."""

import json
from functools import reduce

import pytest

from tests.released.test_names import released
from tests.widgets.device import Device
from tests.widgets.sharing.carrying import OF_SEVERAL, SAVED, open_file, paste

ZOE = "0a1b2c3d4e60"
# By record, some values and the way to each.
HOLDS = {
    "coc-format-1.json": {
        "coc-investigator/0a1b2c3d4e5f": {
            "name": "Zoë Ångström",
            "hp": 5,
            "mind.bout": "Paranoia, for 2 rounds",
            "weapons.2.loaded": 8,
        },
        "coc-draft/current": {"step": 5, "draft.age": 49, "draft.rolled.CON": 65},
        "options/coc": {"chosen.poison": "halved"},
        "preferences/device": {"real_dice": True},
    },
    "coc-boards-format-1.json": {
        "coc-npc/npc": {"secret_notes": "Owes the Order money.", "weapons.2.loaded": 20},
        "coc-stand-in/player": {"luck": 30, "as_of": "2031-10-31T21:05:00"},
        "coc-fight/current": {"people.npc.hp": 13},
        "coc-chase/current": {"people.player.name": "Ann"},
    },
    "dark-format-1.json": {
        "dark-investigator/0a0a0a0a0a01": {"insanity": 4, "link": "His telegram."},
        "dark-chase/current": {"pursuer": "The Long Bride", "runners.0.position": -1},
        "dark-clue/82993f50bc1b": {"grades.2": "A burnt letter."},
        "dark-tales/current": {"open.0.title": "The mate's log"},
        "dark-undertaking/0a0a0a0a0a01": {"parts.0.strained": True},
    },
    "house-format-1.json": {
        f"house-character/{ZOE}": {"notes": "Owes Bo", "armour.0.eased": 10},
        "house-board/current": {"fear": 1, "enemies.enemy Guard.lost": 2, "acted.0": ZOE},
        "house-battle/current": {"ships.ship Kestrel.turn.left.front": 4},
        "house-stock/current": {"parts.0": 64},
        "house-tables/current": {"tables.tiers.Tier 2.hp": "14"},
    },
}


def data(device, key):
    return json.loads(device.records[key])["data"]


def at(value, path):
    def step(inner, name):
        return inner[int(name)] if isinstance(inner, list) else inner[name]

    return reduce(step, path.split("."), value)


def covers(now, saved):
    """Whether all that was saved is still there. Later releases may have added fields."""
    if isinstance(saved, dict):
        return all(name in now and covers(now[name], each) for name, each in saved.items())
    if isinstance(saved, list):
        return len(now) == len(saved) and all(map(covers, now, saved))
    return now == saved


def restored(file):
    device = Device()
    device.records = {}
    open_file(device, file.read_bytes()).tap("Bring these in")
    return device


@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.name)
def test_a_backup_gives_back_every_value_in_it(file):
    device = restored(file)
    for key, values in HOLDS[file.name].items():
        assert {path: at(data(device, key), path) for path in values} == values
    log = iter(sorted(key for key in device.records if key.startswith("log/")))
    for key, record in sorted(json.loads(file.read_text("utf-8"))["records"].items()):
        saved, here = record["data"], key
        if key.startswith("log/"):
            # An entry keeps its order, but not its number or what it would undo.
            here = next(log)
            saved = {name: saved[name] for name in saved.keys() - {"number", "undoable", "undoes"}}
        assert covers(data(device, here), saved), key


def test_a_campaigns_notes_handouts_date_and_preparation_still_open():
    file = OF_SEVERAL.with_name("table-format-1.json")
    device = restored(file)
    for key, record in json.loads(file.read_text("utf-8"))["records"].items():
        assert covers(data(device, key), record["data"]), key
    for widget, words in {
        "coc-date": "Day 2 10 am",
        "coc-end-session": "Your note from last time. Bea did it",
        "coc-party": "At the table: 1 of 2",
        "coc-fight": "Ambush",
        "handouts": "A letter",
        "house-clocks": "Siege",
        "notebook": "Weir 2 pages",
    }.items():
        assert words in device.open(widget).text
    device.open("prepared", game="coc", only="chase").tap("Start Coast")
    assert "Hood" in device.open("coc-chase").text


@pytest.mark.parametrize(
    ("link", "key", "path", "value"),
    [
        ("coc-investigator/0a1b2c3d4e5f", "", "mind.horrors.Deep ones", 6),
        ("coc-npc/npc", "", "weapons.1.name", ".45 automatic"),
        ("coc-chase/current", "", "people.npc.name", "Gunman"),
        ("options/coc", "", "chosen.magic_points", "quick"),
        ("dark-chase/current", "", "runners.1.position", 2),
        ("house-battle/current", "", "ships.ship Outrider.at.r", -7),
        ("coc stand-in", "coc-stand-in/0a1b2c3d4e5f", "sanity", 52),
        ("dark stand-in", "dark-stand-in/0a0a0a0a0a01", "exhaustion", 2),
        ("house stand-in", f"house-stand-in/{ZOE}", "experiences.1", "Coward"),
    ],
)
def test_a_shared_link_still_opens(link, key, path, value):
    device = Device()
    paste(device, released("links")[link]).tap("Add")
    assert at(data(device, key or link), path) == value


def test_a_link_with_table_edits_still_opens():
    device = Device()
    paste(device, released("links")["options/house"]).tap("Bring these in")
    assert data(device, "house-tables/current") == {"tables": {"tiers": {"Tier 2": {"hp": "14"}}}}


def test_a_roll_request_still_opens():
    device = Device()
    paste(device, released("links")["request"])
    assert "Hard Spot Hidden, 1 bonus die, no push" in device.open("coc-request").text


def test_a_blow_taken_before_an_upgrade_can_be_undone_after_it():
    device = Device()
    device.records = dict(released("device"))
    assert "HP 5 of 11" in device.open("coc-wounds").text
    device.open("log").tap("Undo")
    assert "HP 11 of 11" in device.open("coc-wounds").text
