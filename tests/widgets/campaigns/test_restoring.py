import json
from dataclasses import replace

import pytest

from lantern.widgets.campaigns.listing import CAMPAIGNS, Campaign
from lantern.widgets.catalog import LINKS
from lantern.widgets.coc.records import INVESTIGATORS, STAND_INS
from lantern.widgets.core.journal import LOG, Entry
from lantern.widgets.notebook.records import NOTES, TEXTS
from lantern.widgets.sharing import links
from lantern.widgets.table.pictures import PORTRAITS
from pyrules.events import Event
from tests.rules.coc.people import ANN
from tests.widgets.campaigns.phone import BEA, FACE, Phone
from tests.widgets.device import Refused
from tests.widgets.sharing.carrying import (
    OF_SEVERAL,
    SITE,
    backup,
    held,
    open_file,
    paste,
    record,
)

PLAYED = {
    "coc-investigator/bea": record(INVESTIGATORS, BEA),
    "log/000000001": record(LOG, Entry(1, "2031-10-01T20:00:00", "Bea", (Event("Fell"),))),
}
VICARAGE = "Sunday at Mina's in the old vicarage"


def of(name="", identity="abc", records=PLAYED):
    """Another device's backup of its first campaign."""
    listed = {"first": record(CAMPAIGNS, Campaign(name, (identity,)))}
    return backup(records, saved="2031-10-30T20:00:00", campaigns=listed)


def goes_into(box):
    return box.html.select_one("[name=into] [selected]").text


def test_on_a_new_device_a_backup_becomes_its_only_campaign_with_no_question():
    phone = Phone()
    phone.open("dice").tap("D6", 4)
    box = open_file(phone, of("Tuesday"))
    assert "Goes into" not in box.text
    box.tap("Bring these in")
    assert (phone.names, phone.people()) == ({"Tuesday": "first"}, {"first": ["Bea"]})
    later = {"coc-investigator/bea": record(INVESTIGATORS, replace(BEA, hp=3))}
    open_file(phone, of("Tuesday", records=later)).tap("Update")
    assert phone.get(INVESTIGATORS, "bea").hp == 3


def test_another_device_s_first_campaign_is_not_mixed_with_this_one_s(phone):
    before = held(phone)
    box = open_file(phone, of())
    assert goes_into(box) == "A campaign of its own"
    assert "Open Restored campaign" in box.tap("Bring these in").buttons
    id = phone.names["Restored campaign"]
    assert phone.people() == {"first": ["Ann"], id: ["Bea"]}
    assert "Fell" not in phone.open("log").text
    assert "Fell" in phone.switch(id).open("log").text
    phone.switch("first")
    box.tap("Undo")
    assert held(phone) == before


def test_undo_does_not_take_away_a_restored_campaign_that_somebody_has_since_joined(phone):
    open_file(phone, of("Tuesday")).tap("Bring these in")
    phone.open("campaigns").tap("Move or copy a character").tap("Move")
    with pytest.raises(Refused, match="changed since"):
        phone.open("log").act("undo", {"entry": ["1"]})


def test_it_goes_into_the_open_one_if_asked_and_so_do_its_later_backups(phone):
    box = open_file(phone, of("Tuesday")).type(into="first")
    assert "will be mixed" in box.text
    box.tap("Bring these in")
    assert phone.people() == {"first": ["Ann", "Bea"]}
    assert "already here" in open_file(phone, of("Tuesday")).text


def test_taking_one_character_from_a_backup_does_not_join_the_two_campaigns(phone):
    file = of("Tuesday", records=PLAYED | {"coc-investigator/cy": PLAYED["coc-investigator/bea"]})
    open_file(phone, file).type(into="first").tap("Bring these in", take=["coc-investigator/cy"])
    assert goes_into(open_file(phone, file)) == "A campaign of its own"


def test_a_backup_finds_its_own_campaign_and_brings_it_back_if_it_was_deleted(phone, sunday):
    phone.put(CAMPAIGNS, sunday, Campaign("Sunday", ("abc",), deleted="2031-10-01T20:00:00"))
    box = open_file(phone, of("As it was once called"))
    assert goes_into(box) == "Sunday, brought back"
    box.tap("Bring these in")
    assert phone.names == {"Friday": "first", "Sunday": sunday}
    assert phone.people() == {"first": ["Ann"], sunday: ["Bea"]}


def test_a_backup_from_before_campaigns_goes_into_the_open_one_or_a_new_one(phone):
    box = open_file(phone, backup(PLAYED, saved="2031-10-30T20:00:00"))
    assert goes_into(box) == "First campaign"
    box.type(into="new").tap("Bring these in")
    assert phone.people() == {"first": ["Ann"], phone.names["Restored campaign"]: ["Bea"]}


def test_a_preview_is_not_accepted_if_it_would_now_go_somewhere_else():
    phone = Phone()
    box = open_file(phone, of())
    phone.put(INVESTIGATORS, "ann", ANN)
    with pytest.raises(Refused, match="goes into has changed"):
        box.act("accept", {"take": ["coc-investigator/bea"], "into": ["first"]})


def test_a_format_2_backup_restores_every_campaign_and_twice_adds_nothing():
    phone = Phone()
    open_file(phone, OF_SEVERAL.read_bytes()).tap("Bring these in")
    sunday = phone.names[VICARAGE]
    assert phone.names == {"Friday": "first", VICARAGE: sunday}
    assert phone.people() == {"first": ["Ann", "Dr Gaunt"], sunday: ["Ann"]}
    assert (phone.get(NOTES, "n1").path, phone.get(TEXTS, "n1").text) == ("The weir.md", "Damp.")
    assert "Copied Ann" in phone.open("log").text
    phone.switch(sunday)
    assert (list(phone.all(PORTRAITS)), phone.all(NOTES)) == (["7c5f9273363d"], {})
    assert "Bring these in" not in open_file(phone, OF_SEVERAL.read_bytes()).buttons


def test_one_campaign_can_be_taken_from_a_backup_of_all(phone, sunday):
    open_file(phone, OF_SEVERAL.read_bytes()).tap("Bring these in", take=["0"])
    assert phone.people() == {"first": ["Ann"], phone.names["Friday (2)"]: ["Ann", "Dr Gaunt"]}


def test_a_deleted_campaign_is_restored_among_the_deleted_and_never_deletes_one_in_play():
    file = json.loads(OF_SEVERAL.read_text("utf-8"))
    file["campaigns"]["first"]["data"]["deleted"] = "2031-10-01T20:00:00"
    phone = Phone()
    open_file(phone, json.dumps(file)).tap("Bring these in")
    assert phone.names == {VICARAGE: "first"}
    phone.open("campaigns").tap("Restore Friday")
    assert "Bring these in" not in open_file(phone, json.dumps(file)).buttons


@pytest.mark.parametrize("listed", [None, [], {"first": 7}, {"first": {"format": 1, "data": []}}])
def test_campaigns_stay_apart_even_if_their_list_is_damaged(phone, listed):
    file = json.loads(OF_SEVERAL.read_text("utf-8")) | {"campaigns": listed}
    box = open_file(phone, json.dumps(file))
    assert "name of a campaign cannot be read" in box.text
    box.tap("Bring these in")
    assert sorted(phone.people().values()) == [["Ann"], ["Ann"], ["Ann", "Dr Gaunt"]]


def test_a_link_says_where_it_goes_and_points_to_the_campaign_that_has_that_player(phone, sunday):
    link = links.pack({"records": {"coc-stand-in/ann": record(STAND_INS, ANN)}})
    box = paste(phone.switch(sunday), SITE + link)
    assert (goes_into(box), "Ann is in Friday" in box.text) == ("Sunday", True)
    assert "It went into Friday" in box.tap("Put it there, in Friday").tap("Add").result
    assert phone.people() == {"first": ["Ann", "Ann"]}


def test_with_one_campaign_a_link_asks_nothing_about_campaigns(phone):
    link = links.pack({"records": {"coc-investigator/bea": record(INVESTIGATORS, BEA)}})
    assert "ampaign" not in paste(phone, SITE + link).text


@pytest.fixture
def opened(monkeypatch):
    """What the opener of handouts has been given, and in which campaign."""
    calls = []

    def opener(context, contents):
        context.store.text("journal/count")
        calls.append((context.campaign, contents))

    monkeypatch.setattr(LINKS["handout"], "load", lambda: opener)
    return calls


def test_another_kind_of_link_opens_from_a_file_too(phone, opened):
    open_file(phone, links.as_file({"handout": {"picture": FACE.url}}))
    assert opened[-1] == ("first", {"picture": FACE.url})
    with pytest.raises(Refused, match="holds nothing"):
        open_file(phone, '{"lantern": "link", "format": 1}')
    with pytest.raises(Refused, match="newer version"):
        open_file(phone, '{"lantern": "link", "format": 2, "contents": {"handout": 1}}')


def test_such_a_link_waits_to_hear_which_campaign_it_is_for(phone, sunday, opened):
    box = paste(phone, SITE + links.pack({"handout": "A letter"}))
    assert ("This goes into Friday" in box.text, opened) == (True, [])
    box.tap("Switch to Sunday").tap("Open it in Sunday")
    assert set(opened) == {(sunday, "A letter")}
    assert "This goes into" not in phone.switch("first").open("importer").text


def test_a_large_campaign_is_restored_beside_the_open_one_in_few_trips(phone):
    many = {f"coc-investigator/{n}": PLAYED["coc-investigator/bea"] for n in range(60)}
    box = open_file(phone, of(records=many)).tap("Bring these in")
    assert sorted(map(len, phone.people().values())) == [1, 60]
    box.tap("Undo")
    assert phone.trips < 50
