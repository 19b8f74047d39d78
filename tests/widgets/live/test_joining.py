"""Opening a table, joining it, and leaving it."""

import pytest

from lantern.widgets.campaigns.listing import CAMPAIGNS
from lantern.widgets.coc.records import INVESTIGATORS, PLAYERS, STAND_INS, stand_in
from lantern.widgets.live import receiving, standing, writing
from lantern.widgets.session.moments import Moment
from lantern.widgets.session.records import DATE
from lantern.widgets.table.options import OPTIONS, Choices
from tests.rules.coc.people import ANN, SCORES, ann
from tests.widgets.device import Device, Refused
from tests.widgets.live.tables import RELAY, LiveDevice, LiveTable


@pytest.fixture
def table():
    return LiveTable("coc")


def live_records(device):
    return [key for key in device.records if key.startswith("live-")]


def test_what_a_relay_sees_is_said_first_and_a_site_without_relays_has_no_table():
    page = Device(relays=["wss://relay.example"]).open("live")
    assert "internet address" in page.text
    assert {"Open a live table", "Test the connection"} <= set(page.buttons)
    assert Device(relays=[]).open("live").buttons == []


@pytest.mark.parametrize(
    ("fields", "says"),
    [({"relays": ""}, "No relay could be reached"), ({"listed": "https://a"}, "starts wss://")],
)
def test_a_table_needs_a_relay(fields, says):
    host = LiveDevice("coc")
    with pytest.raises(Refused, match=says):
        host.with_keys("open", **{"game": "coc", "relays": RELAY} | fields)
    assert live_records(host) == []


def test_the_game_masters_own_relays_are_offered_next_time():
    host = LiveDevice("coc")
    host.with_keys("open", game="coc", relays=RELAY, listed=f"{RELAY}\nws://127.0.0.1:2")
    host.page.tap("Close the table", heard=["yes"]).tap("Do not wait")
    assert host.page.html.textarea.text.split() == [RELAY, "ws://127.0.0.1:2"]


def test_nothing_is_taken_from_a_guest_or_shown_to_them_until_they_are_admitted(table):
    guest = table.knock("Sam", ANN)
    assert "Sam asks to join, as Ann" in table.host.post.text
    assert "Waiting for the Keeper" in guest.page.text
    assert table.host.all(STAND_INS) == {}
    assert table.host.write().read_by(guest.key) == ("", "")
    table.host.page.tap("Admit")
    table.settle()
    assert table.host.stand_in(guest) == stand_in(ANN, "2031-10-31T21:05:00")
    assert "Sam as Ann" in guest.page.text


@pytest.mark.parametrize("cut", [20, 90, 150])
def test_an_invitation_that_is_cut_off_says_so(table, cut):
    with pytest.raises(Refused, match="cut off"):
        LiveDevice("coc").be_invited(table.link[:cut])


def test_scanning_the_invitation_again_changes_nothing(table):
    guest = table.join("Ann", ANN)
    guest.be_invited(table.link)
    assert "Join" not in guest.page.buttons


def test_a_character_who_is_made_after_joining_comes_to_the_table(table):
    guest = table.join("Sam")
    guest.open("coc-type-in").tap("Go on to the skills", name="Bea", Luck=50, **SCORES)
    table.settle()
    assert [each.name for each in table.host.all(STAND_INS).values()] == ["Bea"]


def test_a_player_changes_character_only_when_they_say_so(table):
    guest = table.join("Sam", ANN, "ann")
    guest.enrol("bea", ann(name="Bea"))
    table.settle()
    assert list(table.host.all(STAND_INS)) == ["ann"]
    guest.post.tap("Bring Bea instead")
    table.settle()
    assert "Sam as Bea" in table.host.page.text
    assert list(table.host.all(STAND_INS)) == ["ann", "bea"]


def test_taking_over_somebody_who_is_already_here_needs_the_game_masters_leave(table):
    table.host.put(STAND_INS, "bea", kept := stand_in(ann(name="Bea"), ""))
    guest = table.join("Sam", ANN, "ann")
    guest.enrol("bea", ann(name="Bea", hp=1))
    guest.post.tap("Bring Bea instead")
    table.settle()
    assert table.host.get(STAND_INS, "bea") == kept
    table.host.post.tap("Admit")
    assert table.host.get(STAND_INS, "bea").hp == 1


def test_a_sheet_that_the_game_master_handed_out_gives_way_and_is_not_lost(table):
    table.host.put(INVESTIGATORS, "ann", ANN)
    guest = table.knock("Ann", ann(hp=4))
    table.host.post.tap("Admit", heard=["yes"])
    assert table.host.all(INVESTIGATORS) == {}
    assert (table.host.stand_in(guest).hp, table.host.get(PLAYERS.bin, "ann")) == (4, ANN)


def test_a_table_has_eight_seats(table):
    for number in range(9):
        guest = LiveDevice("coc")
        guest.be_invited(table.link)
        guest.with_keys("join", name=f"Guest {number}")
        table.host.read(guest.write())
    for _ in range(8):
        table.host.post.tap("Admit")
    with pytest.raises(Refused, match="8 seats"):
        table.host.post.tap("Admit")


def test_the_options_and_date_follow_the_table_and_a_guest_has_their_own_back(table):
    theirs, ours = Choices({"luck": "false"}), Choices({"luck": "true"})
    table.host.put(OPTIONS, "coc", ours)
    guest = table.knock("Ann", ANN)
    guest.put(OPTIONS, "coc", theirs)
    guest.put(DATE, "current", Moment(40))
    table.host.post.tap("Admit")
    table.host.put(DATE, "current", Moment(3))
    table.settle()
    assert (guest.get(OPTIONS, "coc"), guest.get(DATE, "current")) == (ours, Moment(3))
    guest.page.tap("Leave the table", heard=["yes"])
    table.settle()
    assert (guest.get(OPTIONS, "coc"), guest.get(DATE, "current")) == (theirs, Moment(40))
    assert (guest.sheet, live_records(guest)) == (ANN, [])
    assert table.host.log[-1].events[0].title == "Ann has left the table"
    assert "Remove Ann" not in table.host.page.buttons


def test_a_second_invitation_goes_to_a_campaign_of_its_own(table):
    guest, other = table.join("Ann", ANN), LiveTable("coc")
    guest.be_invited(other.link)
    assert "Join" not in guest.page.buttons
    campaign = guest.page.tap("A new campaign").reply["campaign"]
    assert guest.get(CAMPAIGNS, campaign).name == "Call of Cthulhu"
    assert other.host.key in guest.records[f"~{campaign}/scratch/live-invitation/current"]
    assert "Leave the table" in guest.page.buttons


def test_a_removed_guest_hears_no_more_and_the_old_invitation_lets_nobody_in(table):
    sam, bea, old = table.join("Sam", ANN), table.join("Bea"), table.link
    table.host.with_keys("remove", heard=["yes"], key=sam.key)
    table.settle()
    assert "has not kept a seat for you" in sam.post.text
    assert (sam.sheet, live_records(sam)) == (ANN, [])
    assert [each.write().read_by(sam.key)[0] for each in (table.host, bea)] == ["", ""]
    table.knock("Sam again", link=old)
    assert "Admit" not in table.host.post.buttons
    assert "Remove Bea" in table.host.page.buttons
    table.join("Sam", ANN)
    assert "Sam as Ann" in bea.page.text


def test_whoever_is_turned_away_is_told(table):
    guest = table.knock("Sam")
    table.host.post.tap("Turn away")
    table.settle()
    assert "has not kept a seat for you" in guest.post.text
    assert "Admit" not in table.host.post.buttons


def test_closing_delivers_the_last_orders_and_leaves_nothing_behind(table):
    guest, late = table.join("Ann", ANN), table.knock("Late")
    table.host.open("coc-party").tap("Lower HP")
    table.host.page.tap("Close the table", heard=["yes"])
    table.settle()
    assert guest.sheet.hp == 10
    assert "has closed the table" in guest.post.text
    assert [live_records(each) for each in (table.host, guest, late)] == [[], [], []]


def test_an_older_device_is_told_to_update_and_its_orders_wait(table, monkeypatch):
    guest = table.join("Ann", ANN)
    table.host.open("coc-party").tap("Lower HP")

    def update():
        for module in (receiving, standing, writing):
            monkeypatch.setattr(module, "PROTOCOL", 2)

    old = guest.write()
    update()
    new = table.host.write()
    table.host.read(old._replace(sent=old.sent + 1))
    assert "Has an older version" in table.host.page.text
    monkeypatch.undo()
    guest.read(new)
    assert "Reload the page to update" in guest.post.text
    assert guest.sheet.hp == 11
    update()
    table.settle()
    assert (guest.sheet.hp, table.host.stand_in(guest).hp) == (10, 10)
    assert "version" not in guest.post.text + table.host.page.text
