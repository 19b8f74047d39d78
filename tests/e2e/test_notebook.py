import io
import json
import re
import zipfile

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.e2e.reader import DESKTOP, Area
from tests.e2e.test_coc_boards import at
from tests.e2e.test_sharing import choose_file, decoded, photograph
from tests.widgets.notebook.test_scenario import FOLDER as SCENARIO

FILLER = "\n\nThe sands run on for miles." * 40
PAGES = {
    "Vault/Ann.md": "She owes £5 at [[Café#The cellar|the café]].\r\n\r\n![[map.png]]".encode(
        "cp1252"
    ),
    "Vault/places/Café.md": f"# The Café{FILLER}\n\n## The cellar\n\nA quagga.{FILLER}".encode(),
    "Vault/Letter.md": b"Ask *[[Ann|a friend]]* for 1D6 <keys>.[^1] %%Lies.%%\n\n"
    b"> [!keeper]\n> Forged.\n\n> [!note]- Folded\n> Shut.\n\n[^1]: By Ann.",
}
DRAWING = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><circle r="9"/></svg>'
NOTEBOOKS_OWN = re.compile(r"notebook|prose|markdown|yaml|scenario|/zip|/notes-|/play[-_.]", re.I)


def big_map():
    picture = Image.new("RGBA", (4000, 3000))
    ImageDraw.Draw(picture).rectangle((2000, 0, 4000, 3000), "red")
    picture.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def choose(reader, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    reader.page.locator("input[type=file]").first.set_input_files(file)


def follow(reader, name):
    reader.page.locator(".notebook").get_by_role("link", name=name).first.click()
    return reader.settle()


@pytest.mark.first_visit
def test_a_folder_is_opened_read_edited_and_exported_and_the_desk_keeps_its_address(
    reader, tmp_path
):
    files = PAGES | {"Vault/art/map.png": big_map(), "Vault/art/seal.svg": DRAWING}
    for path, data in (
        files | {"Vault/broken.jpg": b"no", "Vault/.obsidian/app.json": b"{}"}
    ).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    fetched = []
    reader.context.on("request", lambda request: fetched.append(request.url))
    reader.open("roll/").widget("dice").fill("Dice", "3D6").tap("Roll")
    assert [url for url in fetched if ".whl" in url]
    assert [url for url in fetched if NOTEBOOKS_OWN.search(url)] == []

    page, notebook = reader.go("notebook/").page, reader.widget("notebook")
    page.get_by_label("Open a folder").set_input_files(tmp_path / "Vault")
    notebook.says("Added 3 pages and 2 pictures.", "2 left out")

    follow(reader, "Ann")
    expect(page.get_by_role("img", name="map")).to_be_visible()
    follow(reader, "the café")
    cellar = page.get_by_role("heading", name="The cellar")
    expect(cellar).to_be_in_viewport()
    reader.reload()
    expect(cellar).to_be_in_viewport()
    expect(page).to_have_title(re.compile("^The Café"))
    page.go_back()
    notebook.says("She owes £5")
    assert reader.settle().audit() == []

    notebook.tap("Edit").fill("Text, in Markdown", "Half a thou")
    reader.reload()
    expect(notebook.field("Text, in Markdown")).to_have_value("Half a thou")
    notebook.tap("Cancel")

    follow(reader, "Vault")
    follow(reader, "Letter")
    page.evaluate("getSelection().selectAllChildren(document.querySelector('article .text'))")
    page.locator("#handout-selection").get_by_role("button", name="Send").click()
    sent = json.loads(page.locator("#handout-stage [data-file]").get_attribute("data-file"))
    assert sent["contents"]["handout"]["text"] == "Ask <em>a friend</em> for 1D6 &lt;keys\\>."
    page.go_back()

    page.locator(".bar [data-shell=search]").click()
    page.get_by_label("Search the handbook").fill("quagga")
    page.locator("#search").get_by_role("link", name="The cellar").click()
    expect(page.locator("mark.found")).to_be_in_viewport()

    follow(reader, "Vault")
    with page.expect_download() as download:
        notebook.unfold("Export").tap("Export this folder")
    with zipfile.ZipFile(download.value.path()) as exported:
        assert set(exported.namelist()) == set(files)
        assert {path: exported.read(path) for path in PAGES} == PAGES
        picture = Image.open(exported.open("Vault/art/map.png"))
        assert picture.format == "PNG"
        assert 2000 < picture.width < 3000
        assert picture.getpixel((10, 10))[3] == 0

    choose(reader, "Vault.zip", download.value.path().read_bytes())
    notebook.says("No change to 3 pages")
    choose(reader, "Cut.zip", download.value.path().read_bytes()[:-30])
    expect(page.get_by_role("alert").filter(has_text="Cut.zip cannot be read")).to_be_visible()

    page.set_viewport_size(DESKTOP["viewport"])
    notebook = reader.go("coc/screen/").widget("notebook").tap("Open the sample scenario")
    title = notebook.locator("h1")
    expect(title).to_have_text("The Ninth Tide")
    follow(reader, "the drowned church")
    board = reader.widget("coc-fight")
    for answer in ("", "Go back to it"):
        notebook.tap("Start the fight")
        if answer:
            reader.prompt.tap(answer)
        expect(board.button("40 The Sexton")).to_be_visible()
        reader.tab("Notes")
    assert page.url == f"{reader.url}coc/screen/"
    notebook.tap("Back")
    expect(title).to_have_text("The Ninth Tide")


def test_the_scenario_is_run_from_its_folder_and_outlives_the_phone(new_reader):
    keeper = new_reader(device_scale_factor=2).open("coc/investigators/").use_real_dice()
    keeper.widget("coc-roster").unfold("Take a ready-made").tap("Frank Dudek")
    keeper.page.wait_for_url("**/coc/sheet/")
    keeper.settle().go("notebook/").page.get_by_label("Open a folder").set_input_files(SCENARIO)
    keeper.widget("notebook").says("Added 7 pages and 1 picture")
    follow(keeper, "harbour office")
    find_a_clue(keeper)
    hand_out(keeper, new_reader().open("handouts/"))
    cross_the_sands(keeper)
    fight_the_sexton(keeper)
    run_from_the_tide(keeper)
    with keeper.page.expect_download() as backup:
        keeper.go("backup/").widget("backup").locator("[data-download]").dispatch_event("click")

    heir = new_reader().open("backup/")
    choose_file(heir, backup.value.path().read_bytes()).tap("Bring these in")
    follow(heir.go("notebook/"), "The Ninth Tide")
    follow(heir, "Ship Aground")
    expect(heir.page.get_by_role("img", name="A causeway runs")).to_be_visible()
    sheet = heir.go("coc/sheet/").widget("coc-vitals")
    expect(sheet.pool("Sanity")).to_have_text("47")
    expect(sheet.pool("HP")).to_have_text("11")
    heir.go("coc/fight/").widget("coc-fight").says("Evensong", "9/15 HP")
    at(heir.go("coc/chase/").widget("coc-chase"), Frank=5)
    heir.go("log/").widget("log").says("Spot Hidden", "A half-burnt letter", "On the way")


def find_a_clue(keeper):
    text, panel = keeper.widget("notebook"), Area(keeper, keeper.page.locator("#play-panel"))
    text.tap("Hard Spot Hidden")
    panel.tap("I am the Keeper").tap("Ask the table")
    expect(keeper.page.locator("main")).to_have_css("opacity", "0")
    panel.tap("Back").tap("Roll for the party")
    keeper.throw(35)
    panel.says("Frank Dudek: Hard success")
    assert keeper.audit() == []
    panel.tap("Close")
    expect(text.button("Hard Spot Hidden")).to_be_focused()


def hand_out(keeper, player):
    """The letter goes by QR code, and the map is shown and then sent as a file."""
    text, stage = keeper.widget("notebook"), Area(keeper, keeper.page.locator("#handout-stage"))
    text.within(".handout", "half-burnt").tap("Send")
    player.page.goto(decoded(photograph(stage)))
    kept = player.widget("handouts").says("A half-burnt letter", "Say that you have a cold.")
    stage.tap("Close")

    follow(keeper, "the Ship Aground")
    text.tap("Show")
    expect(stage.locator("img")).to_be_in_viewport(ratio=1)
    expect(keeper.page).to_have_title("Handout")
    expect(keeper.page.locator("#page")).to_have_css("opacity", "0")
    stage.tap("Send").says("too big for a QR code")
    with keeper.page.expect_download() as file:
        stage.tap("Download a file")
    stage.tap("Close")
    choose_file(player.go("import/"), file.value.path().read_bytes())
    expect(kept.root.get_by_role("img", name="A causeway runs")).to_be_visible()
    assert player.settle().audit() == []
    kept.tap("All handouts").reader.reload()
    kept.says("Granny Pell’s map", "A half-burnt letter")


def cross_the_sands(keeper):
    text = follow(keeper, "the sands").widget("notebook").tap("SAN 0/1D4")
    panel = Area(keeper, keeper.page.locator("#play-panel")).tap("Roll for the party")
    keeper.throw(51, 3)
    panel.says("50 → 47").tap("Close")
    text.tap("Roll 1D4")
    keeper.throw(3)
    expect(text.locator("tr[aria-current]")).to_contain_text("a live eel")


def fight_the_sexton(keeper):
    follow(keeper, "the drowned church").widget("notebook").tap("Start the fight")
    board = keeper.widget("coc-fight").says("Drowned parishioner 2").tap("Start the fight")
    board.tap(".38 revolver").tap("Fire no defence")
    keeper.throw(40, 8)  # His barnacles stop 2.
    board.says("The Sexton has 9 HP")
    keeper.page.go_back()


def run_from_the_tide(keeper):
    follow(keeper.settle(), "the tide").widget("notebook").tap("Start the chase")
    board = keeper.widget("coc-chase").tick("Keep everybody in it, however fast or slow")
    board.tap("Roll for speed and start")
    keeper.throw(40, 40, 40, 20, 90)  # All have MOV 8. The drowned then settle who goes first.
    at(board, Drowned=1, Frank=3)
    board.tap("Move on").tap("End turn").tap("End turn").tap("End turn")
    board.says("Round 2", "A slimy plank").tap("Go for it")
    keeper.throw(90, 2, 1)
    at(board, Frank=5)
