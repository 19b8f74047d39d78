import base64
import re

import pytest

from lantern.widgets.notebook import limits, places, texts
from lantern.widgets.notebook.records import FILES, PICTURES, TEXTS
from tests.widgets.device import Device, Refused
from tests.widgets.notebook.notes import DOT, at, bring, edit, follow, kept, live, page, text, vault
from tests.widgets.sharing.carrying import backup_of, open_file

MILL = "Vault/places/Old Mill.md"
VAULT = {MILL: "The wheel turns.", "Vault/Ann.md": "Lives at [[Old Mill]].", "Vault/map.gif": DOT}
WORDS = "# Zoë’s café\r\n\r\nShe owes £5 – and knows who took the keys to the cellar.\r\n"


def test_a_folder_comes_in_and_what_was_left_out_is_named(device):
    extras = {"Vault/.obsidian/a.md": "", "Vault/.obsidian/b.json": "", "Vault/rules.pdf": ""}
    screen = bring(device, VAULT | extras | {"Vault/noise.md": b"\x89PNG\r\n\x1a\n" + bytes(40)})
    assert set(live(device)) == {MILL, "Vault/Ann.md"}
    assert "Added 2 pages and 1 picture. Undo Close 3 left out" in screen.text
    assert "Vault/.obsidian " in screen.text
    assert "Vault/rules.pdf" in screen.text
    assert re.search(r"not text[^/]* Vault/noise\.md", screen.text)


def test_choosing_nothing_of_use_is_refused_with_the_reason(device):
    with pytest.raises(Refused, match=r"rules\.pdf: Neither a picture nor a page"):
        bring(device, {"rules.pdf": "%PDF"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_encoding_reads_the_same_and_goes_out_as_it_came_in(device, encoding):
    screen = bring(device, {"Zoe.md": WORDS.encode(encoding)})
    assert screen.html.h1.text == "Zoë’s café"
    assert "She owes £5 – and" in screen.text
    screen.tap("Edit").tap("Save", name="Renamed")
    assert texts.as_bytes(device.get(TEXTS, live(device)["Renamed.md"])) == WORDS.encode(encoding)


def test_pictures_written_into_a_file_become_pictures_of_their_own(device):
    url = "data:image/png;base64," + base64.b64encode(bytes(600_000)).decode()
    written = f"![][image1]\n\n[image1]: <{url}>\n"
    key = bring(device, {"Doc.md": written}).html.select_one("lantern-picture")["data-key"]
    assert PICTURES.decode(device.records[key]).url == url
    assert texts.as_bytes(device.get(TEXTS, live(device)["Doc.md"])) == written.encode()


def test_opening_again_updates_and_undo_puts_back_exactly(device):
    bring(device, VAULT)
    before = kept(device)
    changed = {
        MILL: "It has stopped.",
        "Vault/map.gif": DOT.replace("gif", "png"),
        "Vault/B.md": "",
    }
    screen = bring(device, VAULT | changed)
    assert "Added 1 page. Updated 1 page and 1 picture. No change to 1 page." in screen.text
    assert text(device, MILL) == "It has stopped."
    screen.tap("Undo")
    assert kept(device) == before
    assert not [key for key in device.records if "note-before" in key]


def test_undo_leaves_a_page_that_was_edited_since(device):
    screen = bring(device, VAULT)
    edit(device, MILL, text="Mine.")
    assert "Undone, but for 1 page that you have changed since." in screen.tap("Undo").text
    assert list(live(device)) == [MILL]
    assert text(device, MILL) == "Mine."


def test_a_page_edited_here_is_kept_until_the_reader_chooses_the_file(device):
    bring(device, VAULT)
    edit(device, MILL, text="Mine.")
    screen = bring(device, VAULT | {MILL: "Theirs."})
    assert "1 page that you edited here was kept." in screen.text
    assert text(device, MILL) == "Mine."
    screen.tap("Use the file for Old Mill")
    assert text(device, MILL) == "Theirs."
    at(device, places.DELETED).tap("Take back Old Mill")
    assert text(device, "Vault/places/Old Mill 2.md") == "Mine."
    bring(device, {MILL: "Later."})
    assert (text(device, MILL), text(device, "Vault/places/Old Mill 2.md")) == ("Later.", "Mine.")


def test_a_renamed_page_is_updated_by_its_own_file_and_by_no_other(device):
    bring(device, {"A.md": "First."})
    edit(device, "A.md", name="B")
    bring(device, {"A.md": "Second.", "B.md": "Another."})
    assert list(live(device)) == ["B.md"]
    assert text(device, "B.md") == "Second."


def test_past_a_limit_nothing_is_changed(device, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 2)
    bring(device, VAULT)
    bring(device, VAULT)
    before = dict(device.records)
    with pytest.raises(Refused, match="That would make 3 pages, and the Notebook holds 2"):
        bring(device, VAULT | {"Vault/Third.md": ""})
    assert device.records == before


def test_a_page_is_left_out_only_past_its_limit(device):
    screen = bring(device, {"Fits.md": "a\n" * 150_000, "Long.md": "a\n" * 150_000 + "a"})
    assert list(live(device)) == ["Fits.md"]
    assert "It has 300,001 characters, and a page holds 300,000." in screen.text


def test_no_path_leads_out_of_an_export(device):
    bring(device, {"/a/../../b\\..\\c.md": "Text."})
    assert list(live(device)) == ["a/b/c.md"]


def test_a_long_list_comes_in_sheets_and_reads_only_cards(device):
    bring(device, {f"Big/Note {n}.md": "Text." for n in range(1, 251)} | {"Big/map.gif": DOT})
    screen = at(device, places.folder("Big"))
    assert [each.text for each in screen.html.select(".chapters a")][:2] == ["Note 1", "Note 2"]
    assert len(follow(screen, "From Note 201").html.select(".chapters a")) == 50
    watched = device.send("notebook", screen.options)["watch"]
    assert not [each for each in watched if each.startswith(("note-text", "note-picture"))]


def test_nothing_of_the_notebook_is_in_the_log(device):
    bring(device, VAULT)
    edit(device, MILL, text="Mine.").tap("Delete this page").tap("Take it back")
    assert not [key for key in device.records if key.startswith(("log/", "undo/"))]


def test_a_restore_merges_with_the_pages_already_here(device):
    bring(device, VAULT | vault(6, words=10))
    other = Device()
    bring(other, {MILL: VAULT[MILL], "Vault/Bob.md": "Hides in the [[old mill]]."})
    preview = open_file(other, backup_of(device))
    preview.tap(preview.html.select_one("form button.primary").find(string=True).strip())
    assert set(live(other)) == {*live(device), "Vault/Bob.md"}
    assert len(other.all(FILES)) == len(other.all(PICTURES)) == 1
    assert [each.text for each in page(other, MILL).html.select(".linking a")] == ["Ann", "Bob"]
