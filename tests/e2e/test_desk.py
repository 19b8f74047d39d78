from playwright.sync_api import expect

from lantern.widgets.coc.records import INVESTIGATORS, NPCS
from tests.rules.coc.people import ANN
from tests.rules.coc.scenes import THUG


def shown(reader):
    """The headings of the sections on show, from left to right."""
    return reader.page.evaluate("""() => [...document.querySelectorAll(".desk section")]
        .filter((each) => each.offsetHeight)
        .sort((a, b) => a.getBoundingClientRect().left - b.getBoundingClientRect().left)
        .map((each) => each.querySelector("h2").id)""")


def resize(reader, width):
    reader.page.set_viewport_size({"width": width, "height": 800})
    reader.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def test_the_desk_has_as_many_panes_as_fit_and_each_passes_axe(new_reader):
    keeper = new_reader(device={"viewport": {"width": 1280, "height": 800}}).open()
    keeper.store(
        {INVESTIGATORS.key("ann"): INVESTIGATORS.encode(ANN), NPCS.key("t"): NPCS.encode(THUG)}
    )
    keeper.go("coc/screen/#fight")
    assert shown(keeper) == ["party", "fight", "npc"]
    expect(keeper.page.locator("#tray")).to_be_in_viewport(ratio=1)
    expect(keeper.page.locator("#contents")).to_be_hidden()
    assert keeper.page.evaluate("document.documentElement.scrollHeight") == 800

    keeper.widget("coc-fight").tick("Thug").tap("Add").tap("Start the fight")
    party = keeper.widget("coc-party")
    party.locator("summary").first.click()
    party.tap("Lower HP")
    keeper.widget("coc-fight").says("10")
    keeper.tab("Sanity")
    found = []
    for width, panes in (
        (1920, ["party", "fight", "sanity"]),
        (1024, ["party", "fight", "sanity"]),
        (800, ["party", "sanity"]),
        (360, ["sanity"]),
    ):
        resize(keeper, width)
        assert shown(keeper) == panes
        found += keeper.audit() if width in (1024, 800) else []
    assert found == []

    resize(keeper, 1280)
    assert shown(keeper.reload()) == ["party", "fight", "sanity"]
    keeper.page.locator(".masthead").get_by_role("button", name="Contents").click()
    expect(keeper.page.locator("#contents")).to_be_visible()
    keeper.page.go_back()
    expect(keeper.page.locator("#contents")).to_be_hidden()
