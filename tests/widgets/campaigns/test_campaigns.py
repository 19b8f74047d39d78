from dataclasses import replace

import pytest

from lantern.widgets.catalog import GAMES
from lantern.widgets.coc.records import INVESTIGATORS, PLAYERS
from lantern.widgets.dark import records as dark
from lantern.widgets.table.pictures import PORTRAITS
from tests.rules.coc.people import ANN
from tests.widgets.campaigns.phone import FACE
from tests.widgets.device import Refused
from tests.widgets.sharing.carrying import held

YES = ["yes"]


def mover(phone):
    return phone.open("campaigns").tap("Move or copy a character")


def test_a_second_campaign_starts_empty_and_leaves_the_first_untouched(phone):
    before = dict(phone.records)
    id = phone.make("Sunday")
    assert id != "first"
    assert "Nobody here yet" in phone.open("coc-roster").text
    assert "First campaign" in phone.open("campaigns").text
    phone.switch("first")
    assert phone.records.keys() - before.keys() == {f"campaigns/{id}"}
    assert before.items() <= phone.records.items()


def test_no_two_campaigns_in_play_share_a_name(phone, sunday):
    with pytest.raises(Refused, match="already a campaign called sunday"):
        phone.make("sunday")
    page = phone.open("campaigns").tap("Rename Friday")
    with pytest.raises(Refused, match="already a campaign called Sunday"):
        page.tap("Rename", name="Sunday")
    page.tap("Rename", name="FRIDAY").tap("Delete Sunday", heard=YES)
    second = phone.make("Sunday")
    page.tap("Restore Sunday")
    assert phone.names == {"FRIDAY": "first", "Sunday": second, "Sunday (2)": sunday}


def test_deleting_the_open_campaign_opens_another_and_can_be_taken_back_much_later(phone, sunday):
    page = phone.open("campaigns").tap("Delete Friday", heard=YES)
    assert (phone.campaign, phone.names) == (sunday, {"Sunday": sunday})
    with pytest.raises(Refused, match="only campaign"):
        page.act("delete", {"id": [sunday]})
    phone.records["journal/count"] = "000009999"
    page.tap("Restore Friday")
    assert phone.switch("first").get(INVESTIGATORS, "ann") == ANN


def test_erasing_removes_every_record_of_that_campaign_and_no_other(phone, sunday):
    phone.open("coc-roster").tap("Duplicate")
    phone.switch(sunday).put(INVESTIGATORS, "ann", ANN)
    page = phone.open("campaigns")
    with pytest.raises(Refused, match="has been deleted"):
        page.act("erase", {"id": ["first"]})
    page.tap("Delete Friday", heard=YES).tap("Erase Friday", heard=YES)
    assert set(phone.records) == {
        "campaigns/first",
        f"campaigns/{sunday}",
        "coc-investigator/ann",
        "preferences/device",
    }
    assert "Friday" not in str(phone.records)
    assert "First campaign" not in page.text


def test_a_campaign_whose_record_is_damaged_is_still_listed_and_can_be_named_again(phone, sunday):
    phone.records[f"campaigns/{sunday}"] = '{"format": 1, "da'
    phone.open("campaigns").tap("Rename Unnamed campaign").tap("Rename", name="Sunday")
    assert phone.names["Sunday"] == sunday


@pytest.mark.parametrize("game", GAMES)
def test_a_character_moves_with_their_portrait_and_undo_brings_both_back(phone, sunday, game):
    kind = GAMES[game].records.load().seats.players
    phone.put(kind.record, "pip", kind.sample)
    phone.put(PORTRAITS, "pip", FACE)
    before = held(phone)
    page = mover(phone).tap("Move", who=kind.record.key("pip"))
    assert "pip" not in phone.all(kind.record) | phone.all(PORTRAITS)
    phone.switch(sunday)
    assert (phone.all(kind.record), phone.all(PORTRAITS)) == ({"pip": kind.sample}, {"pip": FACE})
    assert kind.sample.name in phone.open(f"{game}-vitals").text
    phone.switch("first")
    page.tap("Undo")
    assert held(phone) == before


def test_a_roll_that_is_under_way_moves_with_its_investigator(phone, sunday):
    phone.put(dark.PLAYERS.record, "pip", dark.PLAYERS.sample)
    phone.records["dark-undertaking/pip"] = "as it was"
    mover(phone).tap("Move", who="dark-investigator/pip")
    assert phone.switch(sunday).records["dark-undertaking/pip"] == "as it was"


def test_a_copy_is_another_person_with_the_same_face(phone, sunday):
    mover(phone).tap("Copy")
    assert (phone.get(INVESTIGATORS, "ann"), phone.get(PORTRAITS, "ann")) == (ANN, FACE)
    ((id, who),) = phone.switch(sunday).all(INVESTIGATORS).items()
    assert (id != "ann", who, phone.get(PORTRAITS, id)) == (True, ANN, FACE)


def test_a_move_is_not_undone_once_they_have_been_played_there(phone, sunday):
    page = mover(phone).tap("Move")
    phone.switch(sunday).open("coc-vitals").tap("Lower HP")
    phone.switch("first")
    assert "Undo" not in page.buttons
    with pytest.raises(Refused, match="changed since"):
        phone.open("log").tap("Undo")
    assert phone.people() == {sunday: ["Ann"]}


def test_moving_onto_the_same_character_asks_first_and_keeps_a_deleted_one(phone, sunday):
    phone.switch(sunday).put(INVESTIGATORS, "ann", replace(ANN, hp=1))
    phone.put(PLAYERS.bin, "ann", replace(ANN, hp=2))
    mover(phone.switch("first")).tap("Move", heard=YES)
    assert phone.switch(sunday).all(INVESTIGATORS) == {"ann": ANN}
    assert [(id == "ann", who.hp) for id, who in phone.all(PLAYERS.bin).items()] == [(False, 2)]


def test_nobody_is_moved_into_a_campaign_that_has_just_been_deleted(phone, sunday):
    page = phone.open("campaigns").tap("Delete Sunday", heard=YES)
    with pytest.raises(Refused, match="no longer here"):
        page.act("moving.send", {"who": ["coc-investigator/ann"], "to": [sunday]})
