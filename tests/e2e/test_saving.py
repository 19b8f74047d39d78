import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lantern.widgets.coc.records import INVESTIGATORS
from tests.rules.coc.people import ann

TAP_TEN_TIMES = """(label) => {
    for (let tap = 0; tap < 10; tap++) document.querySelector(`[aria-label="${label}"]`).click();
}"""
FULL = """
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
        if (!window.roomAgain) throw new DOMException("No room", "QuotaExceededError");
        return put.apply(this, values);
    };
"""
HOLD_VIEWS = """() => {
    const { get } = IDBObjectStore.prototype;
    const held = new Promise((done) => (window.release = done));
    IDBObjectStore.prototype.get = function (key) {
        return this.name === "views" ? held : get.call(this, key);
    };
}"""
REFUSED = "IDBFactory.prototype.open = () => { throw new DOMException('No', 'SecurityError'); };"
# What WebKit does after a spell in the background. `outage` holds the modes that fail.
LOST = """
    window.outage = [];
    const lost = () => { throw new DOMException("Connection lost", "UnknownError"); };
    const { transaction } = IDBDatabase.prototype;
    const { open } = IDBFactory.prototype;
    IDBDatabase.prototype.transaction = function (stores, mode) {
        return outage.includes(mode ?? "readonly") ? lost() : transaction.call(this, stores, mode);
    };
    IDBFactory.prototype.open = function (...values) {
        return outage.includes("readonly") ? lost() : open.apply(this, values);
    };
"""


@pytest.mark.parametrize("host_name", ["localhost", "table.test"])
def test_two_tabs_never_overwrite_each_other(new_reader, site_url, host_name):
    one = new_reader(site_url.replace("localhost", host_name)).open("coc/sheet/")
    two = new_reader(one.url, beside=one).open("coc/sheet/")
    for _ in range(2):
        one.page.evaluate(TAP_TEN_TIMES, "Lower Luck")
        two.page.evaluate(TAP_TEN_TIMES, "Lower Luck")
    two.page.evaluate(TAP_TEN_TIMES, "Lower Sanity")
    for reader in (one, two):
        expect(reader.widget("coc-vitals").pool("Luck")).to_have_text("15", timeout=60_000)
        expect(reader.widget("coc-vitals").pool("Sanity")).to_have_text("50", timeout=60_000)


def test_typing_is_saved_without_leaving_the_field(new_reader):
    reader = new_reader().open("coc/sheet/#story")
    reader.widget("coc-story").field("Notes").press_sequentially("The well \nis dry ", delay=5)
    reader.settle()
    expect(reader.widget("coc-story").field("Notes")).to_have_value("The well \nis dry ")
    reader.page.close()
    again = new_reader(beside=reader).open("coc/sheet/#story")
    expect(again.widget("coc-story").field("Notes")).to_have_value("The well \nis dry ")


def test_a_sheet_shows_before_python_arrives(new_reader):
    reader = new_reader().open("coc/sheet/")
    reader.widget("coc-vitals").tap("Lower HP").tap("Lower HP")
    reader.page.add_init_script("window.Worker = class { postMessage() {} }")
    reader.page.reload()
    expect(reader.widget("coc-vitals").pool("HP")).to_have_text("10")
    expect(reader.page.locator("html")).to_have_attribute("data-engine", "loading")


@pytest.mark.parametrize(
    ("fault", "says"),
    [(FULL, "storage is full"), (REFUSED, "refuses to store")],
    ids=["full", "refused"],
)
def test_a_store_that_fails_says_so_and_exports_what_it_could_not_keep(reader, fault, says):
    reader.page.add_init_script(fault)
    reader.open("coc/investigators/").widget("coc-roster").tap("Make me one")
    reader.page.wait_for_url("**/coc/sheet/")
    name = reader.settle().widget("coc-vitals").tap("Lower MP").locator(".name").inner_text()
    expect(reader.page.locator("#unsaved")).to_contain_text(says)
    with reader.page.expect_download() as download:
        reader.page.locator("#unsaved").get_by_role("button").click()
    records = json.loads(Path(download.value.path()).read_text("utf-8"))["records"]
    assert [
        each["data"]["name"] for key, each in records.items() if key.startswith("coc-investigator/")
    ] == [name]


def test_once_there_is_room_again_nothing_has_been_lost(reader):
    reader.page.add_init_script(FULL)
    vitals = reader.open("coc/sheet/").widget("coc-vitals").tap("Lower HP")
    reader.page.evaluate("window.roomAgain = true")
    vitals.tap("Lower HP")
    expect(reader.page.locator("#unsaved")).to_be_hidden()
    expect(reader.reload().widget("coc-vitals").pool("HP")).to_have_text("10")


def test_a_lost_connection_is_an_error_and_play_resumes_when_it_is_back(reader):
    page, downloads = reader.page, []
    page.add_init_script(LOST)
    page.on("download", lambda download: downloads.append(download))
    reader.open("backup/").widget("backup").tap("Back up everything").says("no backup was made")
    vitals = reader.go("coc/sheet/").widget("coc-vitals").tap("Lower HP")

    page.evaluate("outage = ['readonly', 'readwrite']")
    vitals.tap("Lower HP").says("cannot be read just now")
    expect(page.locator("#unreadable").get_by_role("button", name="Reload")).to_be_visible()
    reader.go("coc/investigators/")
    expect(page.get_by_text("Nobody here yet")).to_be_hidden()
    reader.go("backup/").widget("backup").tap("Back up everything").says("no backup was made")
    assert downloads == []

    page.evaluate("outage = ['readwrite']")
    expect(page.locator("#unreadable")).to_be_hidden()
    reader.go("coc/sheet/").widget("coc-vitals").tap("Lower HP")
    expect(page.locator("#unsaved")).to_be_visible()
    page.evaluate("outage = []")
    expect(page.locator("#unsaved")).to_be_hidden()
    expect(reader.reload().widget("coc-vitals").pool("HP")).to_have_text("10")


def test_an_out_of_date_view_cannot_be_typed_over_the_real_sheet(new_reader):
    reader = new_reader().open("coc/investigators/")
    reader.widget("coc-roster").tap("Make me one")
    reader.page.wait_for_url("**/coc/sheet/")
    watch = reader.settle().page.evaluate(
        "document.querySelector('[data-type=coc-vitals]').dataset.watch"
    )
    reader.store(
        {
            next(
                each for each in watch.split() if each.startswith("coc-investigator/")
            ): INVESTIGATORS.encode(ann(notes="Long notes"))
        }
    )
    held = []
    reader.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    reader.page.reload()
    reader.tab("Story")
    notes = reader.widget("coc-story").locator("textarea").first
    expect(notes).to_have_attribute("inert", "")
    while not held:
        reader.page.wait_for_timeout(50)
    held[0].continue_()
    expect(notes).to_have_value("Long notes", timeout=60_000)
    expect(notes).not_to_have_attribute("inert", "")


def test_a_page_is_busy_until_its_stored_views_are_read_though_a_tap_ends_first(reader):
    dice = reader.open("roll/").widget("dice").fill("Dice", "3D6")
    body = reader.page.locator("body")
    reader.page.evaluate(HOLD_VIEWS)
    reader.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    dice.button("Roll").click()
    expect(dice.locator("[data-total]")).to_have_count(1)
    reader.page.wait_for_timeout(500)  # Time enough for the flag to be dropped wrongly.
    expect(body).to_have_attribute("data-working", "")
    reader.page.evaluate("release()")
    expect(body).not_to_have_attribute("data-working", "")
