"""A tapped roll, for a player and for a game master, and requests in all three games."""

from dataclasses import replace

import pytest

from lantern.generator.places import STOCK_CONTENT
from lantern.widgets.coc import records as coc
from lantern.widgets.dark import records as dark
from lantern.widgets.house import records as house
from lantern.widgets.play.panel import READER, Reader
from lantern.widgets.sharing import links
from lantern.widgets.table.characters import CHOSEN, Choice
from tests.widgets.device import Device, Refused
from tests.widgets.play.pages import Page
from tests.widgets.sharing.test_links import link_of, paste

WAYS = ["Ask the table", "Roll for the party", "Roll in secret"]


def player(records, said=True, **changes):
    device = Device()
    device.put(records.PLAYERS.record, "me", replace(records.SAMPLE, **changes))
    device.put(CHOSEN, records.PLAYERS.record.name, Choice("me"))
    if said:
        device.put(READER, records.GAME.id, Reader("player"))
    return device


def game_master(records, **changes):
    """With one sheet, and the stand-in Bert."""
    device = player(records, said=False, **changes)
    device.put(
        records.STAND_INS, "bert", records.SEATS.stand_in(replace(records.SAMPLE, name="Bert"), "")
    )
    return device


def sheet(device, records):
    return device.get(records.PLAYERS.record, "me")


def test_a_player_rolls_at_once_and_may_push_spend_luck_or_undo():
    device = player(coc)
    page = Page("A Hard Spot Hidden.", device=device)
    panel = page.tap("Hard Spot Hidden", 34)
    assert {"Push", "Spend 4 Luck", "Undo"} <= set(panel.buttons)
    panel.tap("Spend 4 Luck")
    assert sheet(device, coc).luck == 51
    panel.tap("Undo")
    assert sheet(device, coc).luck == 55
    panel = page.tap("Hard Spot Hidden", 34).tap("Push", 30)
    assert "Spot Hidden" in sheet(device, coc).marks


def test_an_undone_roll_is_ready_to_roll_again():
    device = player(coc)
    page = Page("A Listen roll. SAN 0/1D4.", device=device)
    page.tap("Listen", 50)
    panel = page.tap("SAN", 61, 3).tap("Undo")
    assert (sheet(device, coc).sanity, "Listen" in panel.text) == (60, False)
    panel.tap("Roll", 61, 2)
    assert sheet(device, coc).sanity == 58


@pytest.mark.parametrize(
    ("call", "passes", "fails"),
    [
        ("Listen or Spot Hidden roll", 60, 61),
        ("combined STR and DEX roll", 50, 51),
        ("Firearms roll", 40, 41),
    ],
)
def test_the_better_skill_decides_unless_both_are_needed(call, passes, fails):
    page = Page(f"A {call}.", device=player(coc))
    assert "uccess" in page.tap(call, passes).result
    assert "Failure" in page.tap(call, fails).result


def test_one_character_and_nothing_else_is_taken_for_a_player():
    device = player(coc, said=False)
    del device.records["preferences/device"]
    assert "Undo" in Page("A Listen roll.", device=device).tap("Listen").buttons
    device.put(coc.NPCS, "thug", coc.SAMPLE)
    assert Page("A Listen roll.", device=device).tap("Listen").buttons[:3] == WAYS


def test_the_switch_is_remembered():
    page = Page("A Listen roll.", device=game_master(coc))
    page.tap("Listen").tap("I am a player").tap("Roll", 10)
    panel = page.tap("Listen", 10).tap("I am the Keeper")
    assert panel.buttons[:3] == page.tap("Listen").buttons[:3] == WAYS


def test_a_dead_character_is_not_rolled_for_so_the_switch_is_in_reach():
    device = player(coc, body=replace(coc.SAMPLE.body, dead=True))
    assert "I am the Keeper" in Page("A Listen roll.", device=device).tap("Listen").buttons


def test_the_party_rolls_with_its_extra_die_and_stand_ins_are_asked():
    device = game_master(coc)
    page = Page("A Spot Hidden roll with a penalty die.", device=device)
    panel = page.tap("Spot Hidden").tap("Roll for the party", 15, 5, heard=["FAILURE"])
    assert "Edith Marlowe passed" in panel.result
    assert "Spot Hidden" in sheet(device, coc).marks


def test_a_secret_roll_asks_nobody_and_marks_nothing():
    device = game_master(coc)
    panel = Page("An Idea roll.", device=device).tap("Idea").tap("Roll in secret", 70, 71)
    assert ("Bert passed" in panel.result, sheet(device, coc)) == (True, coc.SAMPLE)


def test_only_those_who_are_ticked_roll():
    device = game_master(coc)
    panel = Page("SAN 1/1D4", device=device).tap("SAN")
    with pytest.raises(Refused, match="Tick somebody"):
        panel.tap("Roll for the party", members=[])
    panel.tap("Roll for the party", heard=[2], members=["bert"])
    assert (sheet(device, coc).sanity, device.get(coc.STAND_INS, "bert").sanity) == (60, 58)


def test_dark_insanity_is_rolled_at_once_and_an_action_waits_for_its_dice():
    device = player(dark)
    page = Page("An Insanity roll. Then roll to investigate.", device=device)
    page.tap("Insanity roll", 2)
    assert sheet(device, dark).insanity == 2
    panel = page.tap("roll to investigate").tap("Roll", 2, 4, occupation=True)
    assert "Your best die is 4" in panel.result
    assert "Your best die is 5" in panel.tap("Reroll", 5, 1, 1).result


def test_darks_keeper_rolls_for_the_party():
    device = game_master(dark)
    page = Page("An Insanity roll. An action roll against the Failure die.", device=device)
    page.tap("Insanity roll").tap("Roll for the party", 1, heard=["yes"])
    assert (sheet(device, dark).insanity, device.get(dark.STAND_INS, "bert").insanity) == (1, 2)
    assert (
        "You fail"
        in page.tap("action roll").tap("Roll in secret", 5, 2, 3, 4, experts=["me"]).result
    )


def test_a_house_player_waits_only_if_an_experience_can_be_paid_for():
    assert (
        "Hard success" in Page("Hard Climb", "house", player(house, hope=0)).tap("Hard", 27).result
    )
    device = player(house, hope=2)
    Page("Hard Climb", "house", device).tap("Hard").tap("Roll", 80, 30, experience="Hunter")
    assert sheet(device, house).hope < 2


def test_the_partys_fear_is_banked_and_a_secret_roll_brings_none():
    device = game_master(house)
    page = Page("A Sword roll.", "house", device)
    page.tap("Sword").tap("Roll in secret", 95, 95)
    assert device.all(house.GM_BOARDS) == {}
    page.tap("Sword").tap("Roll for the party", 95, heard=["FEAR"])
    assert device.get(house.GM_BOARDS, "current").fear == 2


def test_a_stress_check_for_the_party_tells_a_stand_in():
    device = game_master(house)
    panel = Page("A Stress check.", device=device).tap("Stress").tap("Roll for the party", 54, 4)
    assert (sheet(device, house).stress, "Tell Bert" in panel.result) == (51, True)


@pytest.mark.parametrize(
    ("records", "text", "page", "faces", "field", "after"),
    [
        (coc, "SAN 0/1D4", "request/", (61, 3), "sanity", 57),
        (dark, "Insanity roll", "request/#dark", (6,), "insanity", 2),
        (house, "Stress check", "request/#house", (54, 4), "stress", 51),
    ],
)
def test_asking_the_table_rolls_on_the_players_own_sheet(records, text, page, faces, field, after):
    link = link_of(Page(text).tap(text).tap("Ask the table"))
    device = player(records)
    assert paste(device, link).reply["go"] == page
    request = device.open(f"{records.GAME.id}-request").tap("Roll", *faces)
    assert (getattr(sheet(device, records), field), "Roll" in request.buttons) == (after, False)


@pytest.mark.parametrize(("game", "anchor"), [("coc", ""), ("dark", "dark"), ("house", "house")])
def test_the_page_that_a_request_opens_shows_it_first(game, anchor):
    page = (STOCK_CONTENT / "request.md").read_text("utf-8")
    section = page.partition(f"{{#{anchor}}}")[2] if anchor else page
    assert section.partition("type: ")[2].startswith(f"{game}-request\n")


def test_a_request_waits_in_its_own_game_alone():
    device = player(house)
    paste(
        device,
        link_of(
            Device().open("house-ask").tap("Show the code", text="hard sword", edge="advantage")
        ),
    )
    assert "Hard Sword, with Advantage You have Sword 50." in device.open("house-request").text
    assert "No roll is waiting" in device.open("coc-request").text


def test_a_dark_request_can_be_rerolled():
    device = player(dark)
    paste(
        device,
        link_of(Device().open("dark-ask").tap("Show the code", kind="act", failure_die=True)),
    )
    request = device.open("dark-request").tap("Roll", 2, 4)
    assert "You fail" in request.result
    assert "Your best die is 5" in request.tap("Reroll", 5, 1).result


def test_no_failure_die_can_be_asked_for_against_a_vital_clue():
    with pytest.raises(Refused, match="no Failure die"):
        Device().open("dark-ask").tap("Show the code", kind="clue", failure_die=True)


def test_a_request_that_cannot_be_rolled_says_so():
    with pytest.raises(Refused, match="does not know"):
        paste(Device(), links.pack({"request": {"game": "chess", "text": "Castle"}}))
    device = Device()
    paste(device, links.pack({"request": {"game": "dark", "text": "Castle"}}))
    assert device.open("dark-request").buttons == ["Put it away"]
