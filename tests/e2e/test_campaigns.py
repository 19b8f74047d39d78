import json
from dataclasses import replace

from playwright.sync_api import expect

from lantern.widgets.campaigns.listing import CAMPAIGNS, Campaign
from lantern.widgets.coc.records import INVESTIGATORS
from tests.e2e.reader import DESKTOP, Area
from tests.e2e.test_saving import FULL, TAP_TEN_TIMES
from tests.e2e.test_sharing import choose_file
from tests.rules.coc.people import ANN

WEEK = 7 * 86_400
BEA = replace(ANN, name="Bea", luck=80)
TWO_GROUPS = {
    "campaigns/first": CAMPAIGNS.encode(Campaign("Friday")),
    "campaigns/sun": CAMPAIGNS.encode(Campaign("Sunday")),
    "coc-investigator/ann": INVESTIGATORS.encode(ANN),
    "~sun/coc-investigator/bea": INVESTIGATORS.encode(BEA),
}
STORED_KEYS = """() => new Promise((done) => {
    indexedDB.open("/lantern/ lantern").onsuccess = ({ target }) => {
        const keys = target.result.transaction("records").objectStore("records").getAllKeys();
        keys.onsuccess = () => done(keys.result);
    };
})"""
TAP_AND_SWITCH = f"""() => {{
    ({TAP_TEN_TIMES})("Lower Luck");
    document.querySelector("#switcher [data-shell=switch]").click();
}}"""


def switcher(reader):
    return reader.page.get_by_role("button", name="Campaign:")


def reloading(reader, button):
    with reader.page.expect_event("load"):
        button.click()
    return reader.settle()


def switch(reader, name):
    switcher(reader).click()
    return reloading(reader, reader.page.locator("#switcher").get_by_role("button", name=name))


def luck(reader):
    return reader.widget("coc-vitals").pool("Luck")


def saved(reader, button):
    with reader.page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()


def test_a_second_campaign_is_made_and_backups_go_each_to_its_own(new_reader):
    keeper = new_reader().open("coc/investigators/")
    keeper.store({"coc-investigator/ann": INVESTIGATORS.encode(ANN)})
    keeper.go("roll/").widget("dice").fill("Dice", "3d6+7")
    keeper.go("coc/investigators/").widget("coc-roster").tap("Play")
    keeper.page.wait_for_url("**/sheet/")
    keeper.settle().widget("coc-vitals").tap("Lower Luck")
    expect(switcher(keeper)).to_be_hidden()

    page = keeper.go("campaigns/").widget("campaigns").fill("Name of the new campaign", "Sunday")
    page.fill("And a name for the one you are in", "Friday")
    reloading(keeper, page.button("Make it and open it"))
    expect(keeper.go("roll/").widget("dice").field("Dice")).not_to_have_value("3d6+7")
    expect(keeper.go("log/").widget("log").root).not_to_contain_text("Ann")
    keeper.go("coc/sheet/").widget("coc-vitals").says("Edith Marlowe")
    file = {"lantern": "backup", "format": 1}
    file["records"] = {"coc-investigator/bea": json.loads(INVESTIGATORS.encode(BEA))}
    choose_file(keeper.go("import/"), json.dumps(file).encode()).says("New to Sunday").tap("Add")
    keeper.go("coc/sheet/").widget("coc-vitals").tap("Lower Luck")

    # Ten taps are still waiting at the switch, and belong to Bea.
    with keeper.page.expect_event("load"):
        keeper.page.evaluate(TAP_AND_SWITCH)
    expect(luck(keeper.settle())).to_have_text("29")
    keeper.page.clock.set_system_time(keeper.page.evaluate("Date.now() / 1000") + 2 * WEEK)
    page = keeper.go("campaigns/").widget("campaigns")
    friday = saved(keeper, page.button("Back up Friday"))
    expect(keeper.go("roll/").widget("dice").field("Dice")).to_have_value("3d6+7")
    expect(keeper.page.locator("#reminder")).to_be_visible()
    sunday = saved(keeper, keeper.go("campaigns/").widget("campaigns").button("Back up Sunday"))
    expect(keeper.page.locator("#reminder")).to_have_count(0)
    assert (b"Bea" in friday, b'"Ann"' in sunday) == (False, False)

    other = new_reader().open("backup/")
    choose_file(other, sunday).tap("Bring these in")
    expect(luck(other.go("coc/sheet/"))).to_have_text("69")
    expect(switcher(other)).to_be_hidden()
    box = choose_file(other.go("backup/"), friday).says("does not have this campaign")
    assert other.audit() == []
    reloading(other, box.tap("Bring these in").button("Open Friday"))
    expect(luck(other.go("coc/sheet/"))).to_have_text("29")
    # Once it has been played in, the restore that made it cannot be undone.
    other.go("roll/").widget("dice").tap("D6")
    log = switch(other, "Sunday").go("log/").widget("log")
    log.within(".log > li", "It went into Friday").tap("Undo").says("changed since")

    everything = saved(other, other.go("backup/").widget("backup").button("Back up everything"))
    keys = {key.split("/", 1)[1] for key in json.loads(everything)["records"]}
    assert {"coc-investigator/ann", "coc-investigator/bea"} <= keys
    box = choose_file(keeper.go("backup/"), everything).says("Friday", "Sunday")
    expect(box.root).not_to_contain_text("New here")


def play_a_session(keeper, name, number):
    """`name` loses 1 Luck and as many HP as the session's number, and then two weeks pass."""
    party = keeper.go("coc/screen/#session").widget("coc-party")
    expect(party.locator("summary .name")).to_have_text([name])
    party.locator("summary").first.click()
    party.tap("Lower Luck")
    for _ in range(number):
        party.tap("Lower HP")
    date = keeper.widget("coc-date").tap("Time passes").tick("Weeks").fill("How many", 2)
    date.tap("Let it pass").says(f"Day {1 + 14 * number}")
    ending = keeper.widget("coc-end-session").says(f"Session {number}")
    if number > 1:
        ending.says(f"{name} owes {number - 1} pounds")
    ending.tap("End the session").says(f"Hurt: {name} (down to {11 - number} of 11 HP)")
    ending.fill("A note that only you will see", f"{name} owes {number} pounds").tap("Finish")


def test_two_campaigns_last_three_sessions_and_a_backup_of_each_restores_alone(new_reader):
    keeper = new_reader(device=DESKTOP).open("coc/screen/#fight").store(TWO_GROUPS).reload()
    fight = keeper.widget("coc-fight").fill("Or type a name", "Ghoul")
    fight.tap("Add").tap("Start the fight")
    for number in (1, 2, 3):
        for name, stranger, following in (("Ann", "Bea", "Sunday"), ("Bea", "Ann", "Friday")):
            play_a_session(keeper, name, number)
            page = keeper.go("coc/screen/#fight").page.locator("#page")
            expect(page).to_contain_text("Ghoul" if name == "Ann" else "Who is fighting?")
            expect(page).not_to_contain_text(stranger)
            keeper.page.clock.set_system_time(keeper.page.evaluate("Date.now() / 1000") + WEEK)
            switch(keeper, following)

    page = keeper.go("campaigns/").widget("campaigns")
    for campaign, name, left, strangers in (
        ("Friday", "Ann", "27", [b"Bea"]),
        ("Sunday", "Bea", "77", [b'"Ann', b"Ghoul"]),
    ):
        file = saved(keeper, page.button(f"Back up {campaign}"))
        assert [each for each in strangers if each in file] == []
        alone = new_reader().open("backup/")
        choose_file(alone, file).tap("Bring these in")
        alone.go("coc/investigators/").widget("coc-roster").tap("Play")
        alone.page.wait_for_url("**/sheet/")
        expect(luck(alone.settle())).to_have_text(left)
        alone.go("coc/screen/#session").widget("coc-date").says("Day 43")
        alone.widget("coc-end-session").says("Session 4", f"{name} owes 3 pounds")


def test_each_tab_keeps_its_campaign_and_one_that_is_deleted_takes_no_more_taps(new_reader):
    one = new_reader().open("campaigns/").store(TWO_GROUPS).reload()
    two = switch(new_reader(beside=one).open("coc/investigators/"), "Sunday")
    roster = two.widget("coc-roster").says("Bea")
    expect(switcher(one.reload())).to_contain_text("Friday")
    page = one.widget("campaigns").tap("Move or copy a character").tap("Move")
    roster.says("Ann", "Bea")
    page.tap("Undo")
    expect(roster.root).not_to_contain_text("Ann")

    page.tap("Delete Sunday")
    one.prompt.tap("Delete it")
    expect(two.page.get_by_text("deleted in another tab")).to_be_visible()
    roster.tap("Duplicate").says("has been deleted, so nothing was changed")
    page.tap("Restore Sunday")
    expect(two.page.get_by_text("deleted in another tab")).to_be_hidden()
    roster.tap("Duplicate").says("Bea (copy)")

    # The first campaign's keys lie among the device's own, which must outlive it.
    page.tap("Delete Friday")
    reloading(one, one.prompt.button("Delete it"))
    page.tap("Erase Friday")
    one.prompt.tap("Erase it for good")
    bare = [key for key in one.page.evaluate(STORED_KEYS) if not key.startswith("~sun/")]
    assert bare == ["campaigns/first", "campaigns/sun"]


def test_changes_that_are_not_saved_stop_a_switch(new_reader):
    reader = new_reader().open("coc/sheet/").store(TWO_GROUPS).reload()
    reader.page.evaluate(f"() => {{ {FULL} }}")
    reader.widget("coc-vitals").tap("Lower Luck")
    switcher(reader).click()
    Area(reader, reader.page.locator("#switcher")).tap("Sunday").says("switching would lose them")
    assert reader.audit() == []
    expect(luck(reader)).to_have_text("54")
