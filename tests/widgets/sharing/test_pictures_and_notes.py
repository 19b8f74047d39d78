from dataclasses import replace

from lantern.widgets.coc.records import FIGHT_BOARD, INVESTIGATORS
from lantern.widgets.notebook.records import FILES, NOTES, PICTURES, TEXTS, Card, Note, Text
from lantern.widgets.sharing import links
from lantern.widgets.table.boards import Kept
from lantern.widgets.table.pictures import PORTRAITS, Picture
from lantern.widgets.table.seats import ATTENDANCE, Attendance
from tests.rules.coc.people import ANN
from tests.widgets.device import Device
from tests.widgets.sharing.carrying import backup_of, file_of, held, link_of, open_file, sharing

FACE = Picture("data:image/png;base64,AAAA")


def with_ann():
    device = Device()
    device.put(INVESTIGATORS, "ann", ANN)
    device.put(PORTRAITS, "ann", FACE)
    return device


def write(device, id, text, **fields):
    device.put(NOTES, id, Note(f"Page {id}.md", text, len(text), **fields))
    device.put(TEXTS, id, Text(text))


def ticks(box):
    return {each.parent.text.strip(): each["value"] for each in box.html.select("[name=take]")}


def test_a_file_carries_the_portrait_and_a_link_does_not(device):
    page = sharing(with_ann(), "coc-investigator/ann")
    assert list(links.unpack(link_of(page))["records"]) == ["coc-investigator/ann"]
    box = open_file(device, file_of(page))
    assert "With a portrait" in box.text
    assert "Added Ann Open the sheet" in box.tap("Add").result
    assert device.all(PORTRAITS) == {"ann": FACE}


def test_a_new_portrait_alone_is_an_update(device):
    device.put(INVESTIGATORS, "ann", ANN)
    open_file(device, file_of(sharing(with_ann(), "coc-investigator/ann"))).tap("Update")
    assert device.all(PORTRAITS) == {"ann": FACE}


def test_keeping_both_gives_the_portrait_to_the_copy(device):
    device.put(INVESTIGATORS, "ann", replace(ANN, hp=1))
    open_file(device, file_of(sharing(with_ann(), "coc-investigator/ann"))).tap("Keep both")
    (copy,) = device.all(INVESTIGATORS).keys() - {"ann"}
    assert device.all(PORTRAITS) == {copy: FACE}


def test_a_thousand_notes_are_one_tick_and_all_come_back(device):
    keeper = with_ann()
    for number in range(1_000):
        write(keeper, str(number), "Damp.")
    keeper.put(FILES, "map", Card("Map.png", "digest", 4))
    keeper.put(PICTURES, "map", FACE)
    keeper.put(ATTENDANCE, "coc", Attendance(("ann",)))
    keeper.put(FIGHT_BOARD.kept, "mill", Kept("At the mill", ""))
    box = open_file(device, backup_of(keeper))
    assert set(ticks(box)) == {
        "Ann",
        "At the mill",
        "Call of Cthulhu: list of who is away",
        "1,000 pages and 1 picture",
    }
    box.tap("Bring these in")
    assert held(device) == held(keeper)


def test_a_lost_note_comes_back_without_writing_over_those_edited_since(device):
    for id in "abc":
        write(device, id, "Old")
    file = backup_of(device)
    write(device, "a", "New", edited=True)
    write(device, "b", "New")
    del device.records["note/c"], device.records["note-text/c"]
    box = open_file(device, file)
    assert "To replace 2 pages Page a and Page b. You have edited 1 of these" in box.text
    box.tap("Bring these in", take=[ticks(box)["Page c"]])
    assert [each.text for each in device.all(TEXTS).values()] == ["New", "New", "Old"]
    assert "Page c" not in device.open("log").text
