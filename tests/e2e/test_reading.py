import os
import re
import subprocess
import sys

from playwright.sync_api import expect

from lantern.generator.places import STOCK_CONTENT
from tests.e2e.reader import DESKTOP, PHONE


def test_turning_pages_keeps_python_and_back_finds_the_place(reader):
    started = []
    reader.page.on("worker", lambda worker: started.append(worker))
    page = reader.open("coc/checks/").page
    link = page.locator(".turn a[rel=prev]")
    link.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    link.click()
    expect(page.locator("h1")).not_to_have_text("Checks")
    assert page.evaluate("scrollY") == 0
    page.get_by_role("button", name="Contents").click()
    page.locator("#contents").get_by_role("link", name="Cthulhu Dark").click()
    expect(page).to_have_title("Cthulhu Dark · Lantern")
    page.go_back()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Checks")
    assert reader.settle().page.evaluate("scrollY") == place > 1_000
    assert len(started) == 1


def test_a_tab_opens_at_its_top_and_a_page_at_its_own(reader):
    page = reader.open("coc/sheet/").page
    page.evaluate("scrollTo(0, 900)")
    reader.tab("Fight")
    tabs, first = page.locator(".tab-bar"), reader.widget("coc-wounds").root
    assert first.bounding_box()["y"] >= tabs.bounding_box()["height"]

    reader.go("house/tables/").page.get_by_role("link", name="share them").click()
    share = reader.widget("share")
    expect(share.field("Game")).to_have_value("house")
    share.locator("[data-action=choose]").last.click()
    expect(share.locator("lantern-qr svg")).to_be_in_viewport()
    expect(reader.go("widgets/").page.locator("lantern-qr svg").first).to_be_attached()
    assert page.evaluate("scrollY") == 0


def test_a_desktop_has_the_contents_and_the_tray_beside_the_text(new_reader):
    page = new_reader(device=DESKTOP).open("coc/checks/").page
    contents, text, tray = (
        page.locator(f"#{id}").bounding_box() for id in ("contents", "main", "tray")
    )
    assert contents["x"] + contents["width"] <= text["x"] <= tray["x"] - text["width"]


def test_the_theme_follows_the_system_until_it_is_switched(new_reader):
    reader = new_reader(color_scheme="dark").open()
    expect(reader.page.locator("html")).to_have_attribute("data-theme", "dark")
    reader.page.get_by_label("Switch between light and dark").click()
    expect(reader.reload().page.locator("html")).to_have_attribute("data-theme", "light")


def test_print_leaves_out_the_controls(reader):
    reader.open("coc/checks/").page.emulate_media(media="print")
    expect(reader.page.locator(".bar")).to_be_hidden()
    expect(reader.widget("coc-check").root).to_be_hidden()
    expect(reader.page.get_by_role("table").first).to_be_visible()


def test_the_404_page_finds_its_way_home_from_any_depth(reader):
    reader.page.goto(reader.url + "coc/no/such/page/")
    expect(reader.page.get_by_role("link")).to_have_attribute("href", reader.url)
    reader.excuse("404")


def test_serve_rebuilds_reloads_and_shows_mistakes(new_reader, tmp_path):
    notes = tmp_path / "content/notes.md"
    notes.parent.mkdir()
    notes.write_text("# First")
    command = [sys.executable, STOCK_CONTENT.parent / "build.py", "serve", "--port=0"]
    quiet = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    with subprocess.Popen(
        command, cwd=tmp_path, env=quiet, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
            assert url.endswith("/lantern/")
            reader = new_reader(url, offline=True).open("notes/")
            reader.page.wait_for_selector("html[data-offline=ready]", state="attached")
            notes.write_text("# Second\n\n```widget\ntype: gone\n```")
            errors = reader.page.locator("#build-errors")
            expect(errors).to_contain_text("notes.md:4: There is no widget", timeout=60_000)
            expect(reader.page.locator("h1")).to_have_text("First")
            notes.write_text("# Third\n\n[x](gone.md)")
            expect(reader.page.locator("h1")).to_have_text("Third", timeout=60_000)
            expect(reader.page.locator("#build-warnings")).to_contain_text("There is no file")
            reader.settle().page.close()
        finally:
            server.terminate()


def test_nothing_lies_under_the_notch_of_a_phone_on_its_side(new_reader):
    sideways = PHONE | {"viewport": {"width": 740, "height": 360}}
    reader = new_reader(device=sideways)
    insets = {"insets": {"left": 47, "right": 47}}
    reader.context.new_cdp_session(reader.page).send("Emulation.setSafeAreaInsetsOverride", insets)
    reader.page.goto(reader.url + "coc/screen/")
    reader.page.locator(".bar").get_by_role("button", name="Tray").click()
    for part in reader.page.locator(".brand, main, #tray, .bar > button").all():
        box = part.bounding_box()
        assert 47 <= box["x"] <= 740 - 47 - box["width"]
