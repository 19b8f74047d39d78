import io
import re
import zipfile

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.e2e.reader import DESKTOP

FILLER = "\n\nThe sands run on for miles." * 40
PAGES = {
    "Vault/Ann.md": "She owes £5 at [[Café#The cellar|the café]].\r\n\r\n![[map.png]]".encode(
        "cp1252"
    ),
    "Vault/places/Café.md": f"# The Café{FILLER}\n\n## The cellar\n\nA quagga.{FILLER}".encode(),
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


def test_a_folder_is_opened_read_searched_edited_and_exported(reader, tmp_path):
    files = PAGES | {"Vault/art/map.png": big_map(), "Vault/art/seal.svg": DRAWING}
    for path, data in (
        files | {"Vault/broken.jpg": b"no", "Vault/.obsidian/app.json": b"{}"}
    ).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    page, notebook = reader.open("notebook/").page, reader.widget("notebook")
    page.get_by_label("Open a folder").set_input_files(tmp_path / "Vault")
    notebook.says("Added 2 pages and 2 pictures.", "2 left out")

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
    notebook.says("No change to 2 pages")
    choose(reader, "Cut.zip", download.value.path().read_bytes()[:-30])
    expect(page.get_by_role("alert").filter(has_text="Cut.zip cannot be read")).to_be_visible()


def test_a_first_roll_fetches_none_of_it_and_a_pane_keeps_its_address(new_reader):
    reader, fetched = new_reader(device=DESKTOP), []
    reader.context.on("request", lambda request: fetched.append(request.url))
    reader.open("roll/").widget("dice").fill("Dice", "3D6").tap("Roll")
    assert [url for url in fetched if ".whl" in url]
    assert [url for url in fetched if NOTEBOOKS_OWN.search(url)] == []

    notebook = reader.go("coc/screen/").widget("notebook")
    notebook.tap("Open the sample scenario")
    title = notebook.locator("h1")
    expect(title).to_have_text("The Ninth Tide")
    follow(reader, "harbour office")
    expect(title).to_contain_text("harbour office", ignore_case=True)
    assert reader.page.url == f"{reader.url}coc/screen/"
    notebook.tap("Back")
    expect(title).to_have_text("The Ninth Tide")
