"""One gesture is one step, and Back undoes one thing."""

from playwright.sync_api import expect

from lantern.widgets.coc.records import INVESTIGATORS
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.e2e.reader import DESKTOP
from tests.rules.coc.people import ann


def three_investigators(reader):
    people = {INVESTIGATORS.key(name): INVESTIGATORS.encode(ann(name=name)) for name in "ABC"}
    return reader.open().store(people | playing("A"))


def playing(id):
    return {CHOSEN.key(INVESTIGATORS.name): CHOSEN.encode(Choice(id))}


def hold_python(reader):
    """Keep Python from arriving until the function that this gives is called."""
    held = []
    reader.context.route("**/pyodide.asm.wasm", lambda route: held.append(route), times=1)

    def release():
        while not held:
            reader.page.wait_for_timeout(50)
        held[0].continue_()
        reader.settle()

    return release


def test_a_double_tap_acts_once_and_a_stepper_counts_every_tap(reader):
    roster = three_investigators(reader).go("coc/investigators/").widget("coc-roster")
    reader.touch(roster.button("Delete").nth(1), times=2)
    expect(roster.locator(".roster .name")).to_have_text(["A", "C"])

    vitals = reader.go("coc/sheet/").widget("coc-vitals")
    before = int(vitals.pool("Luck").inner_text())
    reader.touch(vitals.button("Lower Luck"), times=3)
    expect(vitals.pool("Luck")).to_have_text(str(before - 3))


def test_a_second_roll_is_not_hindered_but_a_double_tap_answers_no_prompt(reader):
    dice = reader.open("roll/").widget("dice").fill("Dice", "2D6")
    rolls = dice.locator("[data-total]")
    reader.touch(dice.button("Roll"), times=2)
    expect(rolls).to_have_count(1)
    reader.touch(dice.button("Roll")).touch(dice.button("D6"), times=2)
    expect(rolls).to_have_count(4)
    dice.button("Roll").dblclick()
    reader.settle().page.keyboard.press("Enter")
    expect(rolls).to_have_count(6)

    dice.tick("I throw my own, and type the faces").fill("Dice", "1D6+1D4").tap("Roll")
    reader.touch(reader.prompt.fill("Face", 3).button("Use these"), times=2)
    expect(reader.prompt.says("Throw 1D4").locator(".refusal")).to_have_count(0)


def test_taps_that_wait_for_python_count_as_they_would_have(new_reader):
    reader = new_reader()
    release = hold_python(reader)
    reader.page.goto(reader.url + "roll/")
    dice = reader.widget("dice")
    dice.field("Dice").fill("2D6")
    reader.touch(dice.button("Roll"), times=2).touch(dice.button("D6"), times=3)
    release()
    expect(dice.locator("[data-total]")).to_have_count(4)


def test_a_tap_on_one_characters_drawing_never_reaches_another(reader):
    vitals = three_investigators(reader).go("coc/sheet/").widget("coc-vitals")
    before = vitals.pool("HP").inner_text()
    reader.store(playing("B"))
    vitals.tap("Lower HP").says("meant for another character")
    expect(reader.reload().widget("coc-vitals").locator(".name")).to_have_text("B")
    expect(vitals.pool("HP")).to_have_text(before)


def test_back_closes_what_lies_over_the_page_before_it_leaves(reader):
    page = reader.open().go("coc/checks/").use_real_dice().page
    title = page.locator("h1")
    page.get_by_role("button", name="Search").click()
    page.go_back()
    expect(page.locator("#search")).to_be_hidden()

    page.locator("[data-panel=tray]").click()
    page.locator("#tray").get_by_role("button", name="D6", exact=True).click()
    expect(reader.prompt.root).to_be_visible()
    page.go_back()
    expect(reader.prompt.root).to_be_hidden()
    expect(page.locator("#tray")).to_be_visible()
    page.go_back()
    expect(page.locator("#tray")).to_be_hidden()
    expect(title).to_have_text("Checks")

    # One that was closed by its own button costs no extra Back.
    reader.widget("coc-check").tap("Roll")
    reader.prompt.tap("Cancel")
    page.go_back()
    expect(title).to_have_text("Lantern")

    reader.go("coc/checks/").widget("coc-check").tap("Roll")
    reader.go("coc/sanity/")
    expect(reader.prompt.root).to_be_hidden()
    page.go_back()
    expect(title).to_have_text("Checks")


def test_the_keyboard_goes_on_from_where_a_link_or_back_has_led(new_reader):
    reader = new_reader(device=DESKTOP).open("coc/checks/")
    page, focus = reader.page, reader.page.locator(":focus")
    page.locator(".on-this-page a").last.press("Enter")
    expect(page.locator("main h2:focus")).to_be_in_viewport()
    following = page.locator(".turn a[rel=next]")
    following.press("Enter")
    expect(page.locator("h1")).not_to_have_text("Checks")
    page.go_back()
    expect(focus).to_have_attribute("rel", "next")
