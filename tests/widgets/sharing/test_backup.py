import json
import pkgutil
from dataclasses import replace
from importlib import import_module

import pytest

from lantern import widgets
from lantern.widgets.campaigns.listing import CAMPAIGNS
from lantern.widgets.catalog import GAMES
from lantern.widgets.coc.records import INVESTIGATORS, NPCS, PLAYERS
from lantern.widgets.core.journal import LOG
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import LIVE, SCRATCH, RecordType
from lantern.widgets.sharing import backups
from lantern.widgets.sharing.refs import ref_of
from lantern.widgets.table.characters import CharacterKind
from pyrules import RulesError
from tests.rules.coc.people import ANN
from tests.widgets.device import Device, Refused
from tests.widgets.sharing.carrying import (
    SAVED,
    backup,
    backup_of,
    file_of,
    held,
    open_file,
    record,
    sharing,
)

BEA = replace(ANN, name="Bea")
TWO = {
    "coc-investigator/ann": record(INVESTIGATORS, ANN),
    "coc-investigator/bea": record(INVESTIGATORS, BEA),
}
WEAKLING = {"coc-investigator/x": record(INVESTIGATORS, ANN.with_value("STR", -900))}


def test_a_backup_has_a_place_for_every_kind_of_record():
    modules = pkgutil.walk_packages(widgets.__path__, "lantern.widgets.")
    values = [each for module in modules for each in vars(import_module(module.name)).values()]
    kinds = {each.name for each in values if isinstance(each, RecordType)}
    casts = [each for each in values if isinstance(each, CharacterKind)]
    kinds |= {kind.name for cast in casts for kind in (cast.bin, cast.practice)}
    assert len(kinds) > 15
    # The campaigns are listed in a backup's heading.
    kinds.remove(CAMPAIGNS.name)
    # A live table's records are one device's seat, which a copy could not share.
    kept = [name for name in kinds if not name.startswith((SCRATCH, LIVE))]
    assert [name for name in kept if not ref_of(f"{name}/x", Site(tuple(GAMES)))] == []


@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.name)
def test_what_any_release_saved_is_restored_whole(file):
    device = Device()
    device.records = {}
    box = open_file(device, file.read_bytes())
    assert "cannot be brought in" not in box.text
    box.tap("Bring these in")
    for key, saved in json.loads(file.read_text("utf-8"))["records"].items():
        ref = ref_of(key, Site(tuple(GAMES)))
        wanted = ref.type.decode(json.dumps(saved))
        if ref.type is LOG:
            assert wanted.events in [each.events for each in device.all(LOG).values()]
        else:
            assert device.get(ref.type, ref.id) == wanted
    box.tap("Undo")
    assert held(device) == {}


def test_the_preview_says_what_is_added_and_replaced_and_undo_puts_it_back(device):
    device.put(INVESTIGATORS, "ann", replace(ANN, hp=1))
    device.put(INVESTIGATORS, "cy", replace(ANN, name="Cy"))
    before = held(device)
    box = open_file(device, backup(TWO))
    assert "To add Bea" in box.text
    assert f"To replace Ann Call of Cthulhu investigator. Changes HP from 1 to {ANN.hp}" in box.text
    assert held(device) == before
    assert "1 added and 1 replaced" in box.tap("Bring these in").result
    assert device.all(INVESTIGATORS) == {"ann": ANN, "bea": BEA, "cy": replace(ANN, name="Cy")}
    box.tap("Undo")
    assert held(device) == before


@pytest.mark.parametrize("widget", ["importer", "log"])
def test_a_large_restore_is_undone_without_asking_for_each_record(device, widget):
    many = {f"coc-investigator/{n}": TWO["coc-investigator/ann"] for n in range(50)}
    open_file(device, backup(many)).tap("Bring these in")
    asked, find = [], device._find
    device._find = lambda query: asked.append(query) or find(query)
    device.open(widget).tap("Undo")
    assert (device.all(INVESTIGATORS), len(asked) < 25) == ({}, True)


def test_only_what_is_ticked_comes_in(device):
    open_file(device, backup(TWO)).tap("Bring these in", take=["coc-investigator/bea"])
    assert device.all(INVESTIGATORS) == {"bea": BEA}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (backup(TWO)[:-40], "cut off"),
        (backup(TWO, format=3), "newer version"),
        (backup(TWO, format="1"), "damaged"),
        (backup([]), "damaged"),
        (backup({}), "nothing in this"),
        (backup({"coc-investigator/x": {"format": 2, "data": {}}}), "newer version"),
        (backup({"coc-investigator/x": {"format": 1, "data": {"name": 7}}}), "name: expected text"),
        (backup({"coc-investigator/x y": TWO["coc-investigator/ann"]}), "no place for"),
        (backup({"undo/000000001": {}, "scratch/importer": {}}), "no place for 2 records"),
        (backup(WEAKLING, secrets=False), "impossible numbers: STR is -900"),
    ],
    ids=lambda value: value[:20] if value[0] != "{" else "",
)
def test_a_damaged_or_newer_file_says_so_and_changes_nothing(device, text, says):
    before = dict(device.records)
    with pytest.raises(Refused, match=says):
        open_file(device, text)
    assert device.records == before


def test_an_odd_sheet_that_opens_here_is_restored_from_its_backup(device):
    open_file(device, backup(WEAKLING)).tap("Add")
    assert device.get(INVESTIGATORS, "x").characteristics["STR"] == -900


def test_only_a_restore_of_everything_tells_the_shell_that_it_is_backed_up(device):
    file = backup(TWO, saved="2031-10-30T20:00:00")
    part = open_file(Device(), file).tap("Bring these in", take=["coc-investigator/bea"])
    assert "restored" not in part.reply
    assert open_file(device, file).tap("Bring these in").reply["restored"]


def test_one_damaged_record_is_named_and_does_not_hold_up_the_rest(device):
    box = open_file(device, backup(TWO | {"coc-investigator/cy": {"data": {"name": "Cy"}}}))
    assert "Cy: This Call of Cthulhu investigator cannot be read" in box.text
    assert device.all(INVESTIGATORS) == {}
    box.tap("Bring these in")
    assert device.all(INVESTIGATORS) == {"ann": ANN, "bea": BEA}


def test_a_restore_mends_a_damaged_record_and_sets_the_damage_aside(device):
    device.records["coc-investigator/ann"] = '{"format": 1, "da'
    open_file(device, backup(TWO)).tap("Bring these in")
    assert device.get(INVESTIGATORS, "ann") == ANN
    assert device.records["original/unreadable/coc-investigator/ann"] == '{"format": 1, "da'


def test_a_restored_character_does_not_also_stay_among_the_deleted(device):
    device.put(PLAYERS.bin, "ann", ANN)
    open_file(device, backup(TWO)).tap("Bring these in")
    assert device.all(PLAYERS.bin) == {}


def test_a_deleted_copy_that_differs_from_the_restored_one_stays_among_the_deleted(device):
    device.put(PLAYERS.bin, "ann", replace(ANN, luck=1))
    open_file(device, backup(TWO)).tap("Bring these in")
    device.open("coc-roster").tap("Restore")
    assert sorted(who.luck for who in device.all(INVESTIGATORS).values()) == [1, ANN.luck, BEA.luck]


@pytest.mark.parametrize("game", GAMES)
def test_a_restore_never_removes_a_living_sheet(device, game):
    kind = GAMES[game].records.load().seats.players
    device.put(kind.record, "pip", kind.sample)
    roster = device.open(f"{game}-roster").tap("Delete")
    file = backup_of(device)
    roster.tap("Restore")
    device.put(kind.record, "pip", replace(kind.sample, name="Played on"))
    box = open_file(device, file)
    assert f"has {kind.sample.name} as deleted. They are in play here" in box.text
    with pytest.raises(Refused, match="Tick something"):
        box.act("accept", {"take": [kind.bin.key("pip")]})
    assert (device.get(kind.record, "pip").name, device.all(kind.bin)) == ("Played on", {})


def test_a_backup_larger_than_any_other_file_may_be_is_restored(device):
    for number in range(11):
        device.put(NPCS, str(number), replace(ANN, notes="ж" * 200_000))
    file, other = backup_of(device), Device()
    assert len(file) > 10 * 2**20
    open_file(other, file).tap("Bring these in")
    assert other.all(NPCS) == device.all(NPCS)


def test_a_file_larger_than_any_backup_is_refused():
    with pytest.raises(RulesError, match="over 50 MB"):
        backups.text_of(backup(TWO).encode().ljust(50 * 2**20 + 1))


def test_a_large_backup_is_parsed_once(device, monkeypatch):
    parsed, parse = [], backups.parse
    monkeypatch.setattr(backups, "parse", lambda text: parsed.append(text) or parse(text))
    saved = (json.loads(file.read_text("utf-8"))["records"] for file in SAVED)
    records = {key: each for records in saved for key, each in records.items()}
    records["coc-npc/long"] = record(NPCS, replace(ANN, notes="a" * 50_000))
    assert "html" in open_file(device, backup(records)).reply
    assert len(parsed) == 1


def test_a_file_holds_secret_notes_only_when_asked(device):
    who = replace(ANN, secret_notes="the heir")
    device.put(INVESTIGATORS, "ann", who)
    page = sharing(device, "coc-investigator/ann")
    assert "the heir" not in str(page.html)
    other = Device()
    open_file(other, file_of(page.type(":has(.toggle)", secrets=True))).tap("Add")
    assert other.get(INVESTIGATORS, "ann") == who


def test_the_log_is_copied_as_a_recap_without_what_was_undone(device):
    device.put(INVESTIGATORS, "ann", ANN)
    roster = device.open("coc-roster").tap("Duplicate").tap("Undo")
    roster.tap("Delete")
    recap = device.open("log").tap("Recap").html.textarea.text.strip()
    assert (
        recap
        == "31 October 2031\n\n21:05 Deleted Ann. They wait under “Deleted” until you erase them."
    )
