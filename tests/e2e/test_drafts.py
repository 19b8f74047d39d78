"""Unsaved typing survives a redraw, leaving the page and a reload."""

from playwright.sync_api import expect

from tests.e2e.test_gestures import three_investigators

UNCOVERED = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


def editor(reader, fold):
    reader.tab("Edit")
    return reader.widget("coc-editor").unfold(fold)


def play(reader, id):
    reader.go("coc/investigators/").widget("coc-roster").locator(
        f"[data-action=choose][data-field-id={id}]"
    ).click()
    reader.page.wait_for_url("**/coc/sheet/")
    return reader.settle()


def test_a_draft_follows_its_field_and_its_character_until_it_is_saved(reader):
    skills = editor(three_investigators(reader).go("coc/sheet/"), "Skills")
    skills.fill("Swim", 61).fill("Track", 62).tick("Mark Track")
    skills.fill("Another skill", "Art/Craft (Photography)").fill("Value", 40).tap("Add")
    expect(skills.field("Another skill")).to_have_value("")
    expect(skills.field("Throw")).to_have_value("")

    def holds_the_draft():
        expect(skills.field("Swim")).to_have_value("61")
        expect(skills.field("Track")).to_have_value("62")
        expect(skills.field("Mark Track")).to_be_checked()

    holds_the_draft()
    skills.field("Climb").focus()
    assert skills.button("Save skills").evaluate(UNCOVERED)
    expect(editor(play(reader, "B"), "Skills").field("Swim")).to_have_value("")
    editor(play(reader, "A").reload(), "Skills")
    holds_the_draft()
    skills.tap("Save skills").reader.widget("coc-editor").tap("Undo")
    expect(skills.field("Swim")).to_have_value("")


def test_a_draft_covers_only_the_fields_that_were_changed(reader):
    numbers = editor(three_investigators(reader).go("coc/sheet/"), "Numbers").fill("Luck", 33)
    hp = int(numbers.field("HP").input_value())
    reader.widget("coc-vitals").tap("Lower HP").tap("Lower Luck")
    expect(numbers.field("HP")).to_have_value(str(hp - 1))
    expect(numbers.field("Luck")).to_have_value("33")


def test_a_cancelled_form_keeps_no_draft(reader):
    table = reader.open("house/tables/").widget("house-table").unfold("Edit this table")
    row = table.locator("[data-action=edit]").first
    field = table.locator("form input:not([type])").first
    row.click()
    drawn = field.input_value()
    expect(field).to_be_in_viewport()
    field.fill("77")
    reader.reload().widget("house-table").unfold("Edit this table")
    expect(field).to_have_value("77")
    table.tap("Cancel")
    row.click()
    expect(field).to_have_value(drawn)


def test_notes_typed_before_python_arrives_are_saved_after_a_reload(new_reader):
    reader = new_reader()
    reader.context.route("**/pyodide.asm.wasm", lambda route: None, times=1)
    reader.page.goto(reader.url + "coc/sheet/#story")
    notes = reader.widget("coc-story").field("Notes")
    notes.fill("The well is dry")
    reader.reload().page.evaluate("localStorage.clear()")
    reader.reload()
    expect(notes).to_have_value("The well is dry")
