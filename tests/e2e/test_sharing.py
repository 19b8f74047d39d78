import io
import json
from dataclasses import replace

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from lantern.widgets.coc.records import NPCS
from tests.rules.coc.people import ANN
from tests.rules.importers.examples import dholes

# Stands in for a phone's share sheet, which the reader first closes and then uses.
SHARE_SHEET = """navigator.share = async ({ files }) => {
    if (!window.shared) { window.shared = []; throw new DOMException("", "AbortError") }
    shared.push(await files[0].text())
}"""
SAFARI_TAB = "navigator.standalone = false; navigator.storage.persist = async () => false"
KEEP_CAMERA = """{
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)
    navigator.mediaDevices.getUserMedia = async (wanted) => (window.camera = await open(wanted))
}"""


def choose_file(reader, data, name="file.json", kind="application/json"):
    box = reader.widget("importer")
    box.locator("[type=file]").set_input_files({"name": name, "mimeType": kind, "buffer": data})
    return box


def with_zoe(reader):
    box = choose_file(reader.open("import/"), json.dumps(dholes()).encode("utf-16"))
    box.says("Not saved yet")
    assert Axe().run(reader.page).violations_count == 0
    box.tap("Add").says("Imported Zoë Brandt")
    return reader


def sharing_zoe(reader):
    reader.go("coc/investigators/").widget("coc-roster").tap("Share")
    reader.page.wait_for_url("**/share/")
    return reader.settle().widget("share").says("Zoë Brandt")


def photograph(area):
    expect(area.locator("lantern-qr svg")).to_be_visible()
    return area.locator("lantern-qr").screenshot()


def decoded(picture):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text


@pytest.fixture
def phone(new_reader):
    def make(*scripts, **settings):
        reader = new_reader(device_scale_factor=2, **settings)
        for script in scripts:
            reader.context.add_init_script(script)
        return reader

    return make


def test_a_character_goes_to_another_phone_by_code_link_and_file(phone, camera):
    player = with_zoe(phone(permissions=["clipboard-read", "clipboard-write"]))
    share = sharing_zoe(player)
    link = decoded(photograph(share))
    share.tap("Copy the link").says("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == link
    assert Axe().run(player.page).violations_count == 0

    other = phone(KEEP_CAMERA, permissions=["camera"]).open(link.removeprefix(player.url))
    other.widget("importer").says("Zoë Brandt", "New to this device").tap("Add")
    other.page.get_by_role("link", name="Open the sheet").click()
    expect(other.widget("coc-vitals").pool("HP")).to_have_text("9")

    player.go("coc/sheet/").widget("coc-vitals").tap("Lower HP")
    with player.page.expect_download() as download:
        sharing_zoe(player).tap("Download a file")
    assert download.value.suggested_filename == "Zoë-Brandt.json"
    box = choose_file(other.go("import/"), download.value.path().read_bytes())
    box.says("HP from 9 to 8").tap("Update").says("Updated Zoë Brandt")

    camera.film(photograph(share.tick("A stand-in")))
    box.tap("Scan a QR code").says("stand-in, as of").tap("Add")
    other.page.wait_for_function("() => !window.camera.active")
    expect(other.go("coc/investigators/").widget("coc-roster").locator(".roster li")).to_have_count(
        1
    )


def test_on_an_iphone_the_reader_is_warned_and_a_backup_restores_everything(phone):
    safari = with_zoe(phone(SAFARI_TAB, SHARE_SHEET))
    expect(safari.page.locator("#reminder")).to_contain_text("Home Screen install starts empty")
    backup = safari.go("backup/").widget("backup").tap("Ask the browser to keep it")
    expect(backup.root.get_by_text("said no")).to_be_visible()
    expect(backup.root.get_by_text("has agreed")).to_be_hidden()
    backup.tap("Back up everything")
    safari.page.wait_for_function("() => window.shared")
    expect(backup.root.get_by_text("not backed up yet")).to_be_visible()
    backup.tap("Back up everything")
    expect(backup.root.get_by_text("Nothing has changed since")).to_be_visible()

    installed = phone().open("backup/")
    box = choose_file(installed, safari.page.evaluate("shared[0]").encode())
    box.says("To add", "Zoë Brandt", "to the log").tap("Bring these in")
    status = installed.widget("backup").root
    expect(status.get_by_text("Nothing has changed since")).to_be_visible()
    installed.go("roll/").widget("dice").tap("D6").reader.go("backup/")
    expect(status.get_by_text("not backed up yet")).to_be_visible()
    installed.go("coc/sheet/").widget("coc-vitals").says("Zoë Brandt").tap("Lower HP")
    expect(installed.page.locator("#reminder")).to_have_count(0)
    installed.page.clock.set_system_time(installed.page.evaluate("Date.now() / 1000") + 86_400)
    installed.go("log/").widget("log").says("Imported Zoë Brandt")
    installed.page.locator("#reminder").get_by_role("button", name="Later").click()
    expect(installed.go("roll/").page.locator("#reminder")).to_have_count(0)


def test_a_very_large_backup_comes_as_several_files(phone):
    keeper = phone().open("backup/")
    wordy = NPCS.encode(replace(ANN, notes="ж" * 200_000))
    keeper.store({NPCS.key(str(number)): wordy for number in range(14)})
    downloads = []
    keeper.page.on("download", lambda download: downloads.append(download))
    with keeper.page.expect_download(lambda _: len(downloads) == 2):
        keeper.widget("backup").locator("[data-download]").dispatch_event("click")
    other = phone().open("backup/")
    downloads.sort(key=lambda download: download.suggested_filename)
    first, last = (download.path().read_bytes() for download in downloads)
    keys = [key for file in (first, last) for key in json.loads(file)["records"]]
    assert sorted(keys) == sorted(NPCS.key(str(number)) for number in range(14))
    # A file as large as the first is restored in tests/widgets, where that takes far less time.
    box = choose_file(other, last)
    box.locator("form[data-action=accept] .primary").click()
    expect(box.result).to_contain_text("Added Ann")


def test_a_damaged_board_is_set_aside(phone):
    reader = phone().open()
    reader.store({"coc-fight/current": '{"format": 1, "da'})
    board = reader.go("coc/fight/").widget("coc-fight").says("cut off or damaged")
    board.tap("Set it aside and start afresh").says("Try a ready-made fight")


def test_on_plain_http_a_request_is_still_copied_and_read_from_a_photo(phone, site_url):
    reader = phone(url=site_url.replace("localhost", "table.test")).open("request/")
    ask = reader.widget("coc-ask").fill("Ask for", "Hard Spot Hidden").tap("Show the code")
    picture = photograph(ask)
    ask.tap("Copy the link")
    expect(ask.field("Link")).to_have_value(decoded(picture))

    reader.widget("coc-request").tap("Scan a QR code")
    scanner = reader.page.locator("#scanner")
    expect(scanner).to_contain_text("The camera cannot be used here")
    photo = {"name": "code.png", "mimeType": "image/png", "buffer": picture}
    scanner.locator("input").set_input_files(photo)
    reader.widget("coc-request").says("Hard Spot Hidden", "30% to succeed").tap("Roll")
    expect(reader.widget("coc-request").result).to_contain_text("Spot Hidden")

    choose_file(reader.go("import/"), b" " * (10 * 2**20 + 1)).says("over 10 MB")
    reader.go("import/#v1.eNqrVipK").widget("importer").says("cut off")
