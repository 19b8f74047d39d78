import base64
import json
import random
import subprocess
import sys
import textwrap
import zlib
from dataclasses import dataclass, field, make_dataclass, replace

import pytest

from lantern.widgets.catalog import GAMES
from lantern.widgets.coc.records import FIGHTS, INVESTIGATORS, NPCS, PLAYERS, STAND_INS
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import Store
from lantern.widgets.sharing.links import unpack
from lantern.widgets.sharing.refs import ref_of
from lantern.widgets.sharing.secrecy import dump_public, with_secrets
from lantern.widgets.table.options import OPTIONS, Choices, declared_by
from pyrules.coc.combat.scene import Fight
from pyrules.coc.sheet.character import Spell
from tests.rules.coc.people import ANN
from tests.widgets.device import Device, Refused
from tests.widgets.sharing.carrying import (
    SAVED,
    SITE,
    backup,
    file_of,
    held,
    link_of,
    open_file,
    paste,
    record,
    sharing,
)


def link_to(who, device=None):
    device = device or Device()
    device.put(INVESTIGATORS, "ann", who)
    return link_of(sharing(device, "coc-investigator/ann"))


def made_by_hand(data, version=1):
    return (
        f"{SITE}import/#v{version}.{base64.urlsafe_b64encode(zlib.compress(data)).decode()}".rstrip(
            "="
        )
    )


def shareable():
    """Each game's sample, and every character and board that a release has saved."""
    for name in GAMES:
        cast = GAMES[name].records.load().seats.players
        yield pytest.param(cast.record, "sample", cast.sample, id=name)
    for file in SAVED:
        for key, saved in json.loads(file.read_text("utf-8"))["records"].items():
            ref = ref_of(key, Site(tuple(GAMES)))
            if ref.game and ref.type in ref.records.shared:
                yield pytest.param(ref.type, ref.id, ref.type.decode(json.dumps(saved)), id=key)


@pytest.mark.parametrize(("kind", "id", "value"), list(shareable()))
def test_a_link_and_a_file_each_give_back_the_same_record(device, kind, id, value):
    device.put(kind, id, value)
    page, by_link, by_file = sharing(device, kind.key(id)), Device(), Device()
    if board := ref_of(kind.key(id), Site(tuple(GAMES))).board:
        page.tap("Share the whole board")
        value = board.to_send(Store({"*": device.records}))
    box = paste(by_link, link_of(page))
    assert by_link.all(kind) == {}
    box.tap("Add")
    assert with_secrets(by_link.get(kind, id), value) == value
    page.act("adjust", {"secrets": ["true"]})
    open_file(by_file, file_of(page)).tap("Add")
    assert by_file.get(kind, id) == value


def test_a_link_for_somebody_already_here_updates_them_and_makes_no_twin(device):
    device.put(INVESTIGATORS, "ann", ANN)
    assert "already here" in paste(device, link_to(ANN)).text
    box = device.open("importer").tap("Done").tap("Read it", text=link_to(replace(ANN, luck=3)))
    assert f"luck from {ANN.luck} to 3" in box.text
    assert device.all(INVESTIGATORS) == {"ann": ANN}
    box.tap("Update")
    assert device.all(INVESTIGATORS) == {"ann": replace(ANN, luck=3)}
    paste(device, link_to(ANN)).tap("Keep both")
    assert sorted(who.name for who in device.all(INVESTIGATORS).values()) == ["Ann", "Ann (copy)"]


def test_a_link_of_format_1_still_opens(device):
    """Never edit this link: people keep theirs."""
    link = "import/#v1.ePlBf2ijw1_GGSQaJuEv0jxTEhWC8uHBADYGlvRNTaFxaQmyCQCAjSMcAA"
    paste(device, SITE + link).tap("Add")
    who = device.get(INVESTIGATORS, "0a1b")
    assert (who.name, who.skills, who.hp) == ("Ida Roe", {"Listen": 55}, 9)


def test_the_rosters_share_button_leads_to_the_link(device):
    device.put(INVESTIGATORS, "ann", ANN)
    assert device.open("coc-roster").tap("Share").reply["go"] == "share/"
    assert link_of(device.open("share")) == link_to(ANN)


@pytest.mark.parametrize("name", GAMES)
def test_a_stand_in_is_stamped_and_a_later_one_replaces_it(device, name):
    seats, keeper = GAMES[name].records.load().seats, Device()
    for called, button in (("Pip", "Add"), ("Pippa", "Update")):
        device.put(seats.players.record, "pip", replace(seats.players.sample, name=called))
        box = paste(
            keeper, link_of(sharing(device, seats.players.record.key("pip")).type(stand_in=True))
        )
        assert "as of 2031-10-31 at 21:05" in box.text
        box.tap(button)
    assert [(id, who.name) for id, who in keeper.all(seats.stand_ins).items()] == [("pip", "Pippa")]
    assert keeper.all(seats.players.record) == {}


def test_a_stand_in_holds_what_the_boards_need_and_none_of_the_story(device):
    device.put(INVESTIGATORS, "edith", replace(PLAYERS.sample, armour=2, hp=5))
    keeper = Device()
    keeper.put(STAND_INS, "edith", replace(ANN, as_of="2031-10-31T23:00:00"))
    box = paste(keeper, link_of(sharing(device, "coc-investigator/edith").type(stand_in=True)))
    assert "The one here is newer" in box.text
    box.tap("Update")
    who = keeper.get(STAND_INS, "edith")
    wanted = {"HP": 5, "Max HP": 12, "CON": 60, "DEX": 60, "MOV": 8, "Build": 0, "Dodge": 30}
    wanted |= {"Fighting (Brawl)": 45, "Armour": 2, "Sanity": 60, "Spot Hidden": 60}
    assert {name: who.value(name) for name in wanted} == wanted
    assert (who.backstory, who.stand_in) == ({}, True)


def test_the_tables_options_replace_whatever_another_phone_had_set(device):
    (first, one), (second, two) = list(declared_by(GAMES["coc"]).items())[:2]
    other, chosen = Device(), [str(list(each.choices)[1]).lower() for each in (one, two)]
    device.put(OPTIONS, "coc", Choices({first: chosen[0]}))
    other.put(OPTIONS, "coc", Choices({second: chosen[1]}))
    box = paste(other, link_of(sharing(device, "options/coc")))
    assert f"{one.title}: {list(one.choices.values())[1]}" in box.text
    box.tap("Update").tap("Close")
    shown = [each.open("options", game="coc").html.select("[checked]") for each in (device, other)]
    assert shown[0] == shown[1]


def test_edited_tables_travel_with_the_options(device):
    kind = GAMES["house"].records.load().table_edits
    edits = kind.shape({"weapons": {"Bow": {"damage": "1D12"}}})
    device.put(kind, "current", edits)
    other = Device()
    paste(other, link_of(sharing(device, "options/house"))).tap("Bring these in")
    assert other.get(kind, "current") == edits


@pytest.mark.parametrize(
    ("keep", "tiers"),
    [
        (True, {"Tier 1": {"hp": "9"}, "Tier 2": {"hp": "14"}}),
        (False, {"Tier 2": {"hp": "14"}}),
    ],
)
def test_the_receivers_own_edits_are_named_and_go_only_if_they_say_so(device, keep, tiers):
    kind, other = GAMES["house"].records.load().table_edits, Device()
    device.put(kind, "current", kind.shape({"tiers": {"Tier 2": {"hp": "14"}}}))
    mine = {"Tier 1": {"hp": "9"}, "Tier 2": {"hp": "20"}}
    other.put(kind, "current", kind.shape({"tiers": mine}))
    box = paste(other, link_of(sharing(device, "options/house")))
    assert "Tier 2: HP 14, in place of your 20." in box.text
    assert "you lose these edits: Tier 1: HP 9." in box.text
    box.tap("Bring these in", keep_edits=keep)
    assert other.get(kind, "current").tables == {"tiers": tiers}


def test_an_option_that_would_go_back_to_its_default_is_named(device):
    name, option = next(iter(declared_by(GAMES["coc"]).items()))
    device.put(OPTIONS, "coc", Choices({name: str(list(option.choices)[1]).lower()}))
    box = open_file(device, backup({"options/coc": record(OPTIONS, Choices())}))
    assert f"{option.title}: {option.choices[option.default]}" in box.text


@pytest.mark.parametrize("name", GAMES)
def test_a_field_that_is_added_to_a_sheet_stays_out_of_its_stand_in(name):
    seats = GAMES[name].records.load().seats
    sample, diary = seats.players.sample, [("diary", str, field(default=""))]
    later = make_dataclass("Later", diary, bases=(type(sample),), frozen=True)
    who = later(**vars(sample), diary="the heir")
    assert "the heir" in str(dump_public(who))
    assert "the heir" not in str(dump_public(seats.stand_in(who, "")))


def test_a_board_is_sent_only_knowingly_and_never_with_notes_or_spells(device):
    story = {"notes": "the heir", "secret_notes": "the heir", "spells": (Spell("the heir"),)}
    priest = replace(ANN, role="npc", hp=7, **story)
    device.put(FIGHTS, "current", Fight({"priest": priest}))
    page = sharing(device, "coc-fight/current")
    assert "any enemy's HP, skills and weapons" in page.text
    assert not page.html.select("[data-link], [data-file]")
    page.tap("Share the whole board").act("adjust", {"secrets": ["true"]})
    sent = unpack(link_of(page))
    assert "the heir" not in str(sent) + file_of(page)
    assert sent["records"]["coc-fight/current"]["data"]["people"]["priest"]["hp"] == 7
    assert not sharing(device, "coc-fight/current").html.select("[data-link]")


def test_secret_notes_stay_out_of_a_link_and_survive_an_update_from_one(device):
    device.put(NPCS, "ann", replace(ANN, secret_notes="the heir", skills={"secret doors": 40}))
    link = link_of(sharing(device, "coc-npc/ann").act("adjust", {"secrets": ["true"]}))
    inside = json.dumps(unpack(link))
    assert ("the heir" in inside, "secret doors" in inside) == (False, True)
    device.put(NPCS, "ann", replace(ANN, secret_notes="the true heir"))
    paste(device, link).tap("Update")
    assert device.get(NPCS, "ann").secret_notes == "the true heir"


def test_secrets_are_stripped_at_any_depth():
    @dataclass(frozen=True)
    class Room:
        secret_exit: str
        guests: dict

    room = Room("chimney", {"a": (replace(ANN, secret_notes="the heir"),)})
    assert dump_public(room) == {"secret_exit": "", "guests": {"a": [dump_public(ANN)]}}


@pytest.mark.parametrize(
    "dress", ["  {}\n", "<{}>", "Here is Ann: {} See you at 8!", None], ids=lambda dress: dress
)
def test_a_link_is_found_in_a_message_or_wrapped_over_lines(device, dress):
    link = link_to(ANN)
    paste(device, dress.format(link) if dress else textwrap.fill(link, 60)).tap("Add")
    assert device.get(INVESTIGATORS, "ann") == ANN


def test_a_link_cut_off_anywhere_says_so(device):
    link, before = link_to(ANN), dict(device.records)
    for end in range(link.index("#v1.") + 4, len(link) - 8, 7):
        with pytest.raises(Refused, match="cut off"):
            paste(device, link[:end])
    assert device.records == before


@pytest.mark.parametrize(
    ("link", "says"),
    [
        (made_by_hand(b"{}", version=2), "newer version"),
        (made_by_hand(b"{}".ljust(2**20 + 1)), "over 1 MB"),
        (made_by_hand(b"{}".ljust(2**20)), "nothing in this"),
        (made_by_hand(b"[" * 101 + b"]" * 101), "over 100 deep"),
        (made_by_hand(b"[]"), "damaged"),
        (made_by_hand(b'{"records":{"preferences/device":{"format":1,"data":{}}}}'), "no place"),
    ],
    ids=lambda value: "" if "#" in value else value,
)
def test_a_link_that_is_not_one_of_ours_is_refused(device, link, says):
    before = held(device)
    with pytest.raises(Refused, match=says):
        paste(device, link)
    assert held(device) == before


@pytest.mark.parametrize(
    ("name", "number"), [("Credit Rating", -1), ("POW", -1), ("Listen", 10**9)]
)
def test_a_link_with_an_impossible_number_is_refused_and_names_it(device, name, number):
    with pytest.raises(Refused, match=f"Ann: .* {name} is {number}"):
        paste(device, link_to(ANN.with_value(name, number)))


@pytest.mark.parametrize(("length", "has_link"), [(2_000, True), (600_000, False)])
def test_what_is_too_big_for_a_code_is_offered_as_a_file(device, length, has_link):
    device.put(INVESTIGATORS, "ann", replace(ANN, notes=random.Random(1).randbytes(length).hex()))
    page = sharing(device, "coc-investigator/ann")
    assert "too big for a QR code" in page.text
    assert not page.html.select("lantern-qr")
    assert ("Copy the link" in page.buttons, "Download a file" in page.buttons) == (has_link, True)


def test_one_games_link_loads_no_other_game(device):
    cast = GAMES["dark"].records.load().seats.players
    device.put(cast.record, "pip", cast.sample)
    script = (
        "import sys; sys.path[:0] = sys.argv[2:]\n"
        "from tests.widgets.device import Device; from tests.widgets.sharing.carrying import paste\n"
        "paste(Device(), sys.argv[1]).tap('Add')\n"
        "print(sorted({name.split('.')[1] for name in sys.modules if name.startswith('pyrules.')}))"
    )
    command = [
        sys.executable,
        "-c",
        script,
        link_of(sharing(device, cast.record.key("pip"))),
        *sys.path,
    ]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert [name for name in GAMES if f"'{name}'" in loaded] == ["dark"]


def asked_of(player, text, **more):
    link = link_of(Device().open("coc-ask").tap("Show the code", text=text, **more))
    assert paste(player, link).reply["go"] == "request/"
    return player.open("coc-request")


@pytest.fixture
def player(device):
    device.put(INVESTIGATORS, "ann", replace(ANN, skills={"Spot Hidden": 60}, sanity=50))
    device.open("coc-roster").tap("Play")
    return device


@pytest.mark.parametrize(("face", "marks"), [(30, ("Spot Hidden",)), (31, ())])
def test_a_request_opens_ready_to_roll_on_the_players_own_skill(player, face, marks):
    request = asked_of(player, "hard spot hidden")
    assert "Hard Spot Hidden You have Spot Hidden 60. 30% to succeed" in request.text
    request.tap("Roll", face)
    assert player.get(INVESTIGATORS, "ann").marks == marks
    assert ("Push" in request.buttons, "Roll" in request.buttons) == (not marks, False)


def test_a_request_carries_its_extra_dice(player):
    assert "Spot Hidden, 2 penalty dice" in asked_of(player, "Spot Hidden", bonus=-2).text


def test_a_roll_asked_for_in_a_chase_takes_luck_and_no_push(player):
    request = asked_of(player, "Spot Hidden", bonus=-1, final=True).tap("Roll", 65, 1)
    assert ("Push" in request.buttons, "Spend 5 Luck" in request.buttons) == (False, True)


def test_a_sanity_request_takes_the_loss(player):
    asked_of(player, "SAN 1/1d6").tap("Roll", 51, 4)
    assert player.get(INVESTIGATORS, "ann").sanity == 46


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Sanity", "Give the loss"),
        ("Hard Sanity 1/1D6", "Ask for a roll"),
        ("Spot Hiden", "not a listed"),
    ],
)
def test_a_request_that_nobody_could_roll_is_queried(device, text, says):
    with pytest.raises(Refused, match=says):
        device.open("coc-ask").tap("Show the code", text=text)


@pytest.mark.parametrize(
    ("widget", "start", "key"),
    [
        ("coc-fight", "Try a ready-made fight", "coc-fight/current"),
        ("coc-chase", "A street chase", "coc-chase/current"),
        ("dark-chase", "Run", "dark-chase/current"),
        ("house-fight", "Add enemies", "house-board/current"),
        ("house-fleet", "Launch", "house-battle/current"),
    ],
)
def test_a_board_is_shared_from_the_board(device, widget, start, key):
    assert device.open(widget).tap(start).tap("Share").reply["go"] == "share/"
    other = Device()
    paste(other, link_of(device.open("share").tap("Share the whole board"))).tap("Add")
    assert key in other.records


def test_options_are_shared_from_the_settings_page(device):
    device.open("options", game="dark").tap("Share these options")
    assert "Cthulhu Dark: table options" in device.open("share").text
