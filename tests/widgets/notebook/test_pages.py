import pytest

from lantern.widgets.notebook import places
from lantern.widgets.notebook.records import NOTES, TEXTS
from tests.widgets.device import Refused
from tests.widgets.notebook.notes import DOT, at, bring, edit, follow, kept, live, page, text

MILL, ANN = "Vault/places/Old_Mill.md", "Vault/Ann.md"


@pytest.fixture
def notes(device):
    files = {
        MILL: "---\naliases: [The wheel]\n---\n## The cellar\n\nIt is damp.\n\n## The loft\n\nDry.",
        ANN: "[[Old Mill#The cellar|Below]], [[Nowhere]], [[lost.pdf]]\n\n![[town map.gif|300]]",
        "Vault/Bob.md": "![[The wheel#The cellar]]\n\n`[[Ann]]`",
        "Vault/art/town map.gif": DOT,
    }
    bring(device, files).tap("Close")
    return device


def mentions(device, path):
    return [each.text for each in page(device, path).html.select(".linking a")]


def test_a_link_to_a_heading_leads_to_its_id(notes):
    address = page(notes, ANN).html.find("a", string="Below")["href"]
    assert page(notes, MILL).html.find(id=address.partition("#")[2]).text == "The cellar"


def test_pictures_and_sections_are_embedded(notes):
    assert page(notes, ANN).html.select_one("lantern-picture")["data-key"] in notes.records
    assert "It is damp." in page(notes, "Vault/Bob.md").text
    assert "Dry." not in page(notes, "Vault/Bob.md").text


def test_a_page_lists_those_that_link_to_it_by_any_name(notes):
    assert mentions(notes, MILL) == ["Ann", "Bob"]
    assert mentions(notes, ANN) == []


def test_a_link_to_an_unwritten_page_offers_to_write_it(notes):
    assert [each.text for each in page(notes, ANN).html.select("a.unwritten")] == ["Nowhere"]
    follow(page(notes, ANN), "Nowhere").tap("Save", text="A field.")
    assert "A field." in follow(page(notes, ANN), "Nowhere").text
    assert mentions(notes, "Vault/Nowhere.md") == ["Ann"]


def test_a_strangers_html_stays_text_and_keeper_blocks_are_shown(device):
    written = (
        '<script>alert(1)</script> <button data-action="deleting.erase">Go</button>\n\n'
        "[a](javascript:alert(1)) ![b](https://example.org/b.png)\n\n> [!keeper]\n> Ann did it."
    )
    article = bring(device, {"Odd.md": written}).html.article
    assert not article.select("script, img, [data-action], [href^=javascript]")
    assert "Ann did it." in article.select_one(".keeper").text


def test_a_pasted_page_is_named_by_its_heading(device):
    for _ in range(2):
        at(device, places.new("")).tap("Save", text="# Act 1: *Fog*\n\n    indented\n")
    assert set(live(device)) == {"Act 1 Fog.md", "Act 1 Fog 2.md"}
    assert text(device, "Act 1 Fog.md") == "# Act 1: *Fog*\n\n    indented\n"


def test_a_renamed_page_keeps_its_address_and_its_links(notes):
    id = live(notes)[MILL]
    edit(notes, MILL, name="Ruin", folder="Elsewhere")
    assert live(notes)["Elsewhere/Ruin.md"] == id
    assert mentions(notes, "Elsewhere/Ruin.md") == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("name", "why"), [("bob", "already has"), ("a/b", "slash"), (".a", "stop")]
)
def test_a_name_that_will_not_do_is_refused(notes, name, why):
    with pytest.raises(Refused, match=why):
        edit(notes, ANN, name=name)


def test_an_edit_keeps_windows_line_ends_and_can_be_undone(device):
    bring(device, {"A.md": "One\r\nTwo"})
    screen = edit(device, "A.md", text="One\nThree")
    assert text(device, "A.md") == "One\r\nThree"
    screen.tap("Undo the last edit")
    assert text(device, "A.md") == "One\r\nTwo"


def test_saving_over_a_page_that_changed_meanwhile_asks_first(device):
    editor = bring(device, {"A.md": "First."}).tap("Edit")
    bring(device, {"A.md": "Second."})
    editor.tap("Save", text="Mine.", heard=["yes"])
    assert text(device, "A.md") == "Mine."


def test_a_deleted_folder_comes_back_without_what_was_deleted_before_it(notes):
    page(notes, ANN).tap("Delete this page")
    before = kept(notes)
    at(notes, places.folder("Vault")).tap("Delete this folder")
    assert live(notes) == {}
    deleted = follow(at(notes), "Deleted pages")
    assert "Vault 2 pages and 1 picture" in deleted.text
    deleted.tap("Take back Vault")
    assert kept(notes) == before


def test_erasing_leaves_nothing_behind(notes):
    edit(notes, ANN, text="Mine.")
    at(notes, places.folder("Vault")).tap("Delete this folder")
    at(notes, places.DELETED).tap("Erase all of these", heard=["yes"])
    assert kept(notes) == {}
    assert "damp" not in str(notes.records)
    assert "Nowhere" not in str(notes.records)


def test_a_damaged_card_is_reported_and_never_written_over(notes):
    key = NOTES.key(live(notes)[ANN])
    notes.records[key] = "{"
    assert "1 page cannot be read" in at(notes).text
    bring(notes, {ANN: "Again."})
    assert notes.records[key] == "{"


def test_a_page_that_has_lost_its_text_is_mended_by_its_file(device):
    screen = bring(device, {"A.md": "Words."})
    del device.records[TEXTS.key(live(device)["A.md"])]
    assert "is not on this device" in screen.text
    assert "Words." in bring(device, {"A.md": "Words."}).text
