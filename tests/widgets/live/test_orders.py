"""What a board does to a character lands on their player's sheet, once, and can be taken back."""

import pytest

from lantern.widgets.coc.records import INVESTIGATORS, NPCS
from lantern.widgets.live.records import OUTBOX
from tests.rules.coc.people import ANN, ann
from tests.rules.coc.scenes import THUG
from tests.widgets.device import Refused
from tests.widgets.live.tables import LiveTable


@pytest.fixture
def table():
    return LiveTable("coc")


@pytest.fixture
def guest(table):
    return table.join("Ann", ANN)


@pytest.fixture
def fight(table, guest):
    table.host.put(NPCS, "thug", THUG)
    return table.host.open("coc-fight").tap("Add", members=["ann", "thug"]).tap("Start the fight")


def hurt(fight, damage, *faces, heard=()):
    return fight.act("by_hand.hurt", {"id": ["ann"], "damage": [str(damage)]}, faces, heard)


def lower(guest, pool, times=1):
    for _ in range(times):
        guest.open("coc-vitals").tap(f"Lower {pool}")


def test_a_blow_lands_on_a_phone_that_slept_through_it_and_only_once(table, guest, fight):
    table.asleep.add(guest)
    assert "Sent to Ann: 3 damage" in hurt(fight, 3).result
    hurt(fight, 2)
    table.settle()
    assert "2 changes on the way to them" in table.host.page.text
    letter = table.host.write()
    guest.read(letter)
    guest.read(letter)
    guest.read(letter._replace(sent=letter.sent + 1))
    assert guest.sheet.hp == 6
    table.asleep.clear()
    table.settle()
    assert (guest.sheet.hp, table.host.stand_in(guest).hp) == (6, 6)
    assert "on the way" not in table.host.page.text


def test_a_stand_in_waits_until_it_has_every_order_in_it(table, guest, fight):
    hurt(fight, 3)
    lower(guest, "Luck")
    table.host.read(guest.write())
    assert (table.host.stand_in(guest).hp, table.host.stand_in(guest).luck) == (8, 30)
    table.settle()
    assert (table.host.stand_in(guest).hp, table.host.stand_in(guest).luck) == (8, 29)


def test_nothing_changes_under_an_open_prompt(table, guest):
    lower(guest, "HP")
    table.settle(busy=[table.host])
    assert table.host.stand_in(guest).hp == 11
    table.host.post.act("catch_up", {})
    assert table.host.stand_in(guest).hp == 10


def test_undo_works_after_a_fresh_stand_in_and_spares_what_else_has_changed(table, guest, fight):
    hurt(fight, 3)
    table.settle()
    lower(guest, "Luck")
    table.settle()
    fight.tap("Undo")
    table.settle()
    assert guest.sheet == ann(luck=29)
    assert (table.host.stand_in(guest).hp, table.host.stand_in(guest).luck) == (11, 29)
    assert "The Keeper took back “3 damage”" in guest.panel.text


def test_a_sheet_that_has_moved_on_is_told_what_to_correct(table, guest, fight):
    hurt(fight, 3)
    table.settle()
    lower(guest, "HP")
    fight.tap("Undo")
    table.settle()
    assert (guest.sheet.hp, table.host.stand_in(guest).hp) == (7, 7)
    assert "HP from 11 to 8" in guest.panel.text


def test_a_blow_that_is_undone_before_it_arrives_leaves_no_trace(table, guest, fight):
    hurt(fight, 3).tap("Undo")
    table.settle()
    assert (guest.sheet, guest.log) == (ANN, [])


def test_overruling_swaps_one_blow_for_another_and_undo_swaps_them_back(table, guest, fight):
    hurt(fight, "1D6", 2)
    table.settle()
    fight.tap("Overrule a roll", heard=[4])
    table.settle()
    assert guest.sheet.hp == 7
    fight.tap("Undo")
    table.settle()
    assert guest.sheet.hp == 9
    fight.tap("Undo")
    table.settle()
    assert guest.sheet == ANN


def test_a_retake_that_changes_nothing_for_the_player_sends_nothing(table, guest, fight):
    hurt(fight, "1D6", 2)
    table.settle()
    lower(guest, "HP")
    table.settle()
    fight.tap("Overrule a roll", heard=[2])
    assert table.host.get(OUTBOX, guest.key).issued == 1
    assert table.host.stand_in(guest).hp == 8
    fight.tap("Undo").tap("Undo")
    assert table.host.get(OUTBOX, guest.key).issued == 2


def test_a_players_undo_of_a_blow_does_not_bring_it_again(table, guest, fight):
    hurt(fight, 3)
    table.settle()
    guest.open("log").tap("Undo")
    table.settle()
    assert (guest.sheet.hp, table.host.stand_in(guest).hp) == (11, 11)
    fight.tap("Undo")
    table.settle()
    assert guest.sheet.hp == 11


@pytest.mark.parametrize(("answer", "left"), [("It is on my sheet", 8), ("Apply it", 5)])
def test_a_player_who_wrote_damage_down_is_asked_if_it_was_the_same(
    table, guest, fight, answer, left
):
    hurt(fight, 3)
    lower(guest, "HP", 3)
    table.settle()
    assert guest.sheet.hp == 8
    assert "HP from 11 to 8" in guest.panel.text
    guest.panel.tap(answer)
    with pytest.raises(Refused, match="already been dealt with"):
        guest.panel.act("landing.apply", {"number": ["1"]})
    table.settle()
    assert (guest.sheet.hp, table.host.stand_in(guest).hp) == (left, left)


def test_they_are_asked_even_if_the_blow_could_lower_nothing_more(table):
    guest = table.join("Ann", ann(hp=1))
    table.host.open("coc-party").tap("Lower HP")
    lower(guest, "HP")
    table.settle()
    assert "It is on my sheet" in guest.panel.buttons


def test_they_are_not_asked_about_what_was_heard_undone_or_unlike_it(table, guest, fight):
    lower(guest, "MP")
    table.settle()
    guest.open("coc-vitals").tap("Lower MP").tap("Undo").tap("Raise MP").tap("Lower Luck")
    table.host.open("coc-party").tap("Lower MP")
    table.settle()
    assert guest.sheet.mp == 11


def test_an_order_that_needs_real_dice_waits_and_holds_up_the_next(table, guest):
    party = table.host.open("coc-party")
    party.act("lose_sanity", {"id": ["ann"], "lost": ["5"]}).tap("Lower HP")
    table.settle()
    assert guest.sheet == ANN
    guest.panel.tap("Apply it", 90)
    table.settle()
    assert (guest.sheet.sanity, guest.sheet.hp) == (55, 10)


def test_an_order_for_a_sheet_that_has_gone_holds_up_nothing(table, guest, fight):
    hurt(fight, 3)
    del guest.records[INVESTIGATORS.key("ann")]
    table.settle()
    assert "Not done: 3 damage" in guest.panel.text
    assert not table.host.get(OUTBOX, guest.key).pending


def test_a_seated_stand_in_is_not_the_game_masters_to_rewrite(table, guest):
    party = table.host.open("coc-party")
    assert "Remove" not in party.buttons
    with pytest.raises(Refused, match="follows their sheet"):
        party.act("remove", {"id": ["ann"]})


def test_more_orders_than_a_letter_holds_all_arrive(table, guest):
    for _ in range(25):
        table.host.open("coc-party").tap("Lower Luck")
    table.settle()
    assert guest.sheet.luck == 5
