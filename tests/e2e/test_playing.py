"""A page that plays, in a browser."""

from playwright.sync_api import expect

from tests.e2e.reader import Area

NOTE = """# The marsh

Something moves. SAN 0/1D4.

| 1D6 | In the fog |
|---|---|
| 1–3 | A bell |
| 4–6 | Wet footprints |

## Marsh hound

STR 70 CON 60 SIZ 55 DEX 75 INT 20 POW 45
Bite 45%, damage 1D6

> [!fight] The boathouse
> - 2 Marsh hounds
"""


def test_a_note_rolls_lights_its_table_and_starts_its_fight(reader):
    page = reader.open("notebook/").use_real_dice().page
    note = {"name": "The marsh.md", "mimeType": "text/markdown", "buffer": NOTE.encode()}
    page.get_by_label("Open files").set_input_files(note)
    text, panel = Area(reader, page.locator("main")), Area(reader, page.locator("#play-panel"))
    expect(text.button("SAN 0/1D4")).to_be_visible()

    text.tap("SAN 0/1D4")
    panel.tap("Roll for the party")
    reader.throw(61, 3)
    panel.says("60 → 57")
    assert reader.audit() == []
    panel.tap("Close")
    expect(text.button("SAN 0/1D4")).to_be_focused()

    text.tap("Roll 1D6")
    reader.throw(5)
    expect(page.locator("tr[aria-current]")).to_contain_text("Wet footprints")

    text.tap("Bite")
    reader.throw(45, 4)
    panel.says("4 damage")

    text.tap("Start the fight")
    reader.widget("coc-fight").says("Marsh hound 1", "Marsh hound 2")
    expect(panel.root).to_have_count(0)
    reader.go("log/").widget("log").says("In the fog")
