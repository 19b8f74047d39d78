from io import BytesIO

from PIL import Image
from playwright.sync_api import expect


def test_a_photograph_becomes_a_small_upright_portrait(reader):
    reader.open("dark/investigators/")
    reader.widget("dark-roster").fill("Name", "Ann").tap("Make an Investigator")
    head = reader.widget("dark-vitals").tap("Portrait")
    chooser = head.locator("input[type=file]").first
    chooser.set_input_files({"name": "ann.jpg", "mimeType": "image/jpeg", "buffer": b"words"})
    head.says("“ann.jpg” is not a picture")

    # As a phone saves one that was taken upright: on its side, with a note to turn it.
    photograph, exif = BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (1600, 1200), "teal").save(photograph, "JPEG", exif=exif)
    file = {"name": "ann.jpg", "mimeType": "image/jpeg", "buffer": photograph.getvalue()}
    chooser.set_input_files(file)
    face = head.locator(".face img")
    expect(face).to_have_js_property("naturalWidth", 300)
    expect(face).to_have_js_property("naturalHeight", 400)
    assert reader.settle().audit() == []

    head.tap("Remove the portrait")
    expect(face).to_have_count(0)
    head.tap("Undo")
    expect(reader.go("dark/investigators/").widget("dark-roster").locator("img")).to_be_visible()
