"""The scenario that ships with the Notebook."""

from pathlib import Path

import pytest

import lantern
from lantern.widgets.coc.records import CHASES, FIGHTS
from tests.widgets.notebook.notes import DOT, bring, page
from tests.widgets.play.pages import Page

FOLDER = Path(lantern.__file__).parent / "shell" / "scenario" / "The Ninth Tide"
PAGES = {path.stem: path.read_text("utf-8") for path in sorted(FOLDER.glob("*.md"))}


def test_every_link_leads_somewhere_and_every_line_is_understood(device):
    files = {f"Tide/{name}.md": text for name, text in PAGES.items()}
    assert "October 1924" in bring(device, files | {"Tide/map.svg": DOT}, to_front=True).text
    pages = [page(device, path).html for path in files]
    ids = {each["id"] for html in pages for each in html.select("[id]")}
    for html in pages:
        assert html.select(".unwritten, .scene-foot .note") == []
        assert "not understood" not in html.text
        places = (each["href"].partition("#")[2] for each in html.select("article a"))
        assert {place for place in places if place.count("-") > 1} <= ids


@pytest.mark.parametrize(
    ("name", "kind", "foes"),
    [
        ("2 The Ship Aground", "fight", "Jabez Thurlow, Cockler 1, Cockler 2"),
        (
            "4 The drowned church",
            "fight",
            "The Sexton, Drowned parishioner 1, Drowned parishioner 2",
        ),
        ("5 The tide", "chase", "Drowned parishioner 1, Drowned parishioner 2"),
    ],
)
def test_each_scene_starts_with_its_cast(device, name, kind, foes):
    Page(PAGES[name], "coc", device, others=PAGES).tap(f"Start the {kind}")
    people = device.get(FIGHTS if kind == "fight" else CHASES, "current").people.values()
    assert {who.name for who in people} == {"Edith Marlowe", *foes.split(", ")}
