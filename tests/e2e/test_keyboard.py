import pytest
from playwright.sync_api import expect

from tests.e2e.reader import DESKTOP

IN_SIGHT = """async () => {
    await new Promise(requestAnimationFrame);
    const { left, top, width, height } = document.activeElement.getBoundingClientRect();
    return document.activeElement.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


def tab_to(target):
    for _ in range(120):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        target.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}")


def test_a_roll_and_its_push_by_keyboard_alone(new_reader):
    reader = new_reader(device=DESKTOP).open("coc/sheet/")
    keys, skills = reader.page.keyboard, reader.widget("coc-skills")

    tab_to(reader.page.get_by_role("link", name="Skip to the tray"))
    keys.press("Enter")
    tab_to(reader.page.get_by_label("I throw my own"))
    keys.press("Space")
    tab_to(reader.settle().page.get_by_role("link", name="Skip to the text"))
    keys.press("Enter")
    tab_to(skills.field("Find a skill"))
    keys.type("spot")
    tab_to(skills.button("Spot Hidden"))
    for typed in ("\n", "\n", "72\n"):
        keys.type(typed)
        reader.settle()
    expect(reader.page.locator("#announcer")).to_contain_text("Failure. Spot Hidden 60: rolled 72")
    for key in ("Tab", "Tab", "Tab"):
        keys.press(key)
    expect(skills.button("Push")).to_be_focused()


def test_the_focus_stays_clear_of_a_result_and_returns_when_it_closes(new_reader):
    reader = new_reader(device=DESKTOP).open("coc/sheet/")
    keys, skills = reader.page.keyboard, reader.widget("coc-skills")
    skills.tap("STR").button("STR").focus()
    for _ in range(len(skills.locator("[data-action=choose]").all()) - 1):
        keys.press("Tab")
        assert reader.page.evaluate(IN_SIGHT)
    tab_to(skills.button("Close"))
    keys.press("Enter")
    expect(skills.button("Track")).to_be_focused()


def test_the_focus_is_not_left_in_a_fold_that_has_closed(new_reader):
    reader = new_reader(device=DESKTOP).open("house/gm/")
    fight = reader.widget("house-fight").fill("Or a name", "Ann")
    reader.page.keyboard.press("Enter")
    expect(fight.result).to_be_focused()
