import json
from itertools import cycle
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lantern.widgets.catalog import GAMES
from tests.e2e.reader import DESKTOP, THEMES

SAVED = Path(__file__).parent.parent / "saved"
# As another tab would, say that all that the widgets watch has changed.
REDRAW = """() => new Promise((done) => {
    const widgets = [...document.querySelectorAll("lantern-widget")];
    const keys = widgets.flatMap((widget) => widget.dataset.watch.split(/[ *]/));
    new BroadcastChannel("/lantern/ writes").postMessage(keys);
    setTimeout(done, 30);
})"""


def addresses(site, section):
    found = (
        file.relative_to(site).as_posix().removesuffix("index.html")
        for file in site.rglob("index.html")
    )
    return sorted(
        each
        for each in found
        if (each.split("/")[0] if each.split("/")[0] in GAMES else "") == section
    )


def audit_every_tab(reader):
    """The first in both themes, and the others in one by turns."""
    found = reader.audit()
    for tab, theme in zip(reader.page.locator(".tab-bar input").all()[1:], cycle(THEMES)):
        tab.check()
        found += reader.settle().audit([theme])
    return found


@pytest.mark.first_visit
@pytest.mark.parametrize("section", ["", *GAMES])
def test_every_page_draws_in_the_browser_fits_a_phone_and_passes_axe(reader, site, section):
    """Pages share their styles, so the themes take turns. The next test opens every tab."""
    found = []
    reader.open()
    for address, theme in zip(addresses(site, section), cycle(THEMES)):
        reader.go(address).page.evaluate(REDRAW)
        expect(reader.settle().page.locator(".refusal")).to_have_count(0)
        found += reader.audit([theme])
    assert found == []


@pytest.mark.parametrize("game", GAMES)
def test_so_do_sheets_and_boards_in_use(reader, site, game):
    reader.open()
    for file in sorted(SAVED.glob(f"{game}-*.json")):
        records = json.loads(file.read_text("utf-8"))["records"]
        reader.store({key: json.dumps(record) for key, record in records.items()})
    found = []
    for address in addresses(site, game):
        page = (site / address / "index.html").read_text("utf-8")
        is_tool = (
            f'href="../../{address}"' in page.partition("At the table")[2].partition("</ul>")[0]
        )
        if is_tool or "tab-bar" in page:
            found += audit_every_tab(reader.go(address))
    assert found == []


def test_so_do_the_panels_the_dialogs_and_a_desktop(new_reader):
    reader = new_reader().open("coc/checks/").use_real_dice()
    reader.widget("coc-check").tap("Roll")
    found = reader.audit()
    reader.throw(70)
    for button in ("Tray", "Contents", "Search"):
        reader.page.locator(".bar").get_by_role("button", name=button).click()
        found += reader.audit()
    reader.page.get_by_label("Search the handbook").fill("luck")
    expect(reader.page.locator("#search li").first).to_be_visible()
    assert found + reader.audit() + new_reader(device=DESKTOP).open("coc/sheet/").audit() == []


def test_the_audit_can_fail(reader):
    reader.open().page.evaluate("""() => {
        const image = Object.assign(new Image(900, 9), { src: "icon.svg" });
        image.style.maxWidth = "none";
        const word = Object.assign(document.createElement("p"), { textContent: "Psychoanalysis" });
        word.style.width = "5rem";
        document.querySelector("main").append(image);
        document.querySelector("main lantern-widget").append(word);
    }""")
    assert [fault.split(":")[0].split()[-1] for fault in reader.audit()] == [
        "image-alt",
        "sideways",
        "splits",
    ]


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "tumble"), ("reduce", "none")])
def test_dice_tumble_unless_motion_is_reduced(new_reader, motion, animation):
    tray = new_reader(reduced_motion=motion).open().widget("dice").tap("Roll")
    expect(tray.locator(".die").first).to_have_css("animation-name", animation)
