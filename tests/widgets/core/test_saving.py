import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from lantern.generator.pages.catalog import widgets
from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.core import journal
from lantern.widgets.core.store import RecordType, Store, Unreadable
from tests.rules.coc.people import ANN
from tests.widgets.device import Refused

SAVED = Path(__file__).parents[2] / "saved"


def test_duplicate_delete_restore_and_erase(device):
    device.put(INVESTIGATORS, "ann", ANN)
    roster = device.open("coc-roster").tap("Duplicate").tap("Delete")
    assert [who.name for who in device.all(INVESTIGATORS).values()] == ["Ann (copy)"]
    roster.tap("Close").tap("Restore")
    assert device.get(INVESTIGATORS, "ann") == ANN
    assert "Restore" not in roster.tap("Delete").tap("Erase").buttons
    assert "Restore" in roster.tap("Undo").buttons


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('{"format": 1, "data": {"name": "B', "cannot be read"),
        ('{"format": 1, "data": {"name": 7}}', "name: expected text"),
        ("[]", "cannot be read"),
        ('{"format": 99, "data": {}}', "newer version"),
    ],
)
def test_an_unreadable_record_is_kept_and_the_others_load(device, text, says):
    device.put(INVESTIGATORS, "ann", ANN)
    device.put(INVESTIGATORS, "bert", ANN)
    device.open("coc-roster").act("choose", {"id": ["bert"]})
    device.records["coc-investigator/bert"] = text
    roster = device.open("coc-roster")
    assert says in roster.text
    assert {"Play", "Export everything"} <= set(roster.buttons)
    assert says in device.open("coc-vitals").text
    with pytest.raises(Refused, match=says):
        device.open("coc-vitals").act("adjust", {"pool": ["HP"], "by": ["-1"]})
    assert device.records["coc-investigator/bert"] == text


def test_notes_typed_since_do_not_block_an_undo_and_are_kept(device):
    device.open("coc-vitals").tap("Lower Luck")
    wounds = device.open("coc-wounds").tap("Take it", damage=1).tap("Take it", damage=2)
    story = device.open("coc-story").type(":has([value=notes])", text="The well is dry")
    assert "HP 12 of 12" in wounds.tap("Undo").tap("Undo").text
    assert "The well is dry" in story.text


@dataclass(frozen=True)
class Pet:
    name: str


def test_an_older_format_is_migrated_and_the_original_kept():
    pets = RecordType("pet", Pet, "pet", (lambda data: {"name": data["called"]},))
    old = '{"format": 1, "data": {"called": "Rex"}}'
    store = Store({"pet/1": {"pet/1": old}, "original/1/pet/1": {}})
    assert store.get(pets, "1") == Pet("Rex")
    store.put(pets, "1", Pet("Max"))
    assert store.writes == {"original/1/pet/1": old, "pet/1": '{"format":2,"data":{"name":"Max"}}'}
    with pytest.raises(Unreadable, match="newer version"):
        RecordType("pet", Pet, "pet").decode(store.writes["pet/1"])


def test_the_log_and_undo_do_not_grow_for_ever(device, monkeypatch):
    monkeypatch.setattr(journal, "LOG_LENGTH", 5)
    monkeypatch.setattr(journal, "UNDO_DEPTH", 2)
    for _ in range(8):
        device.open("coc-vitals").tap("Lower Luck")
    assert [entry.number for entry in device.all(journal.LOG).values()] == [4, 5, 6, 7, 8]
    assert len([key for key in device.records if key.startswith("undo/")]) == 2
    assert device.open("log").buttons == ["Recap", "Undo", "Undo"]


@pytest.mark.parametrize("file", sorted(SAVED.glob("*.json")), ids=lambda file: file.name)
def test_every_widget_opens_what_an_earlier_release_saved(device, file):
    records = json.loads(file.read_text("utf-8"))["records"]
    device.records = {key: json.dumps(record) for key, record in records.items()}
    for name in widgets():
        assert "cannot be read" not in device.open(name).text


def test_a_format_1_investigator_opens_whole():
    records = json.loads((SAVED / "coc-format-1.json").read_text("utf-8"))["records"]
    who = INVESTIGATORS.decode(json.dumps(records["coc-investigator/0a1b2c3d4e5f"]))
    assert (who.name, who.hp, who.max_hp, who.sanity, who.skill("Library Use")) == (
        "Zoë Ångström",
        5,
        14,
        52,
        60,
    )
    assert who.conditions == ["Major wound", "Prone", "Temporarily insane", "Bout of madness"]
    assert (who.weapons[2].loaded, who.spells[0].mp, who.tomes[0].rating) == (8, "8", 21)
    assert (who.mind.horrors, who.notes) == ({"Deep ones": 6}, "Line one\nline two")
