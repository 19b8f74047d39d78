import json
from dataclasses import replace

from playwright.sync_api import expect

from lantern.widgets.campaigns.listing import CAMPAIGNS, Campaign
from lantern.widgets.coc.records import INVESTIGATORS
from tests.e2e.reader import Area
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


def test_two_campaigns_are_played_for_weeks_and_a_backup_of_each_restores_alone(new_reader):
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
