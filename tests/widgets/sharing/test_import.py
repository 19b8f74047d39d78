import json

import pytest

from lantern.widgets.coc.records import INVESTIGATORS, NPCS
from tests.rules.importers.examples import KEEPER, MONSTER, actor, dholes, item, one
from tests.widgets.device import Device, Refused
from tests.widgets.sharing.carrying import held, open_file, paste, sharing

DHOLES = json.dumps(dholes())


def only(device, kind):
    (who,) = device.all(kind).values()
    return who


def test_a_file_is_previewed_and_then_rolls_at_once(device):
    box = open_file(device, DHOLES.encode("utf-16"))
    assert "Survival 26 has no speciality" in box.text
    assert device.all(INVESTIGATORS) == {}
    assert "Imported Zoë Brandt" in box.tap("Add").result
    assert "Open the sheet" in box.result
    skills = device.open("coc-skills").tap("Wing walking")
    assert "Hard" in skills.tap("Roll", 22).result
    assert "Signal gun" in device.open("coc-weapons").text


@pytest.mark.parametrize(
    ("source", "kind"),
    [(DHOLES, INVESTIGATORS), (KEEPER, NPCS), (MONSTER, NPCS)],
    ids=["investigator", "npc", "creature"],
)
def test_a_preview_left_alone_changes_nothing_and_undo_takes_it_back(device, source, kind):
    box = paste(device, source).tap("Add")
    assert only(device, kind) == one(source)
    assert "Add" in box.tap("Undo").buttons
    assert device.all(kind) == {}


def test_the_preview_can_be_corrected(device):
    box = paste(device, KEEPER).type(name="Toby Wren", role="investigator", CON=90, Luck=35)
    box.tap("Add", skills="spot hidden 64\nFighting (Brawl) 41%", **{"damage-1": "1D8+DB"})
    who = only(device, INVESTIGATORS)
    assert (who.name, who.hp, who.luck) == ("Toby Wren", 16, 35)
    assert who.skills == {"Spot Hidden": 64, "Fighting (Brawl)": 41}
    assert who.weapons[1].damage == "1D8+DB"


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("STR", "-5"),
        ("skills", "Listen"),
        ("damage-0", "1D"),
        ("stated_db", "DB"),
        ("weapon-1", "Brawl"),
    ],
)
def test_a_bad_correction_is_refused_beside_its_field(device, field, typed):
    box = paste(device, KEEPER)
    with pytest.raises(Refused) as refusal:
        box.tap("Add", **{field: typed})
    assert (refusal.value.field, device.all(NPCS)) == (field, {})


def test_several_are_listed_to_be_checked_or_left_out(device):
    box = paste(device, f"{KEEPER}\n{MONSTER}\nMOB 1 2\nSTR 50 60\nCON 50 60\nSIZ 50 60")
    assert "4 characters found" in box.text
    box.type(take=["0", "1", "3"]).tap("Check BELFRY LODGER").tap("Back to the list", name="Lodger")
    box.tap("Add 3")
    assert {who.name for who in device.all(NPCS).values()} == {"Tobias Wren", "Lodger", "MOB 2"}


def test_an_older_edition_is_converted_only_when_asked(device):
    paste(device, "Don\nSTR 10 CON 12 SIZ 13").tap("Convert").tap("Add")
    assert only(device, NPCS).hp == 12


def test_characteristics_given_as_dice_can_be_rolled(device):
    box = paste(device, "Thing\nSTR 2D6×5 CON 50 SIZ 1D6×10\nHP 8")
    box.tap("Roll its dice", 6, 5, 6).tap("Add")
    who = only(device, NPCS)
    assert (who.characteristics, who.hp) == ({"STR": 55, "CON": 50, "SIZ": 60}, 11)


def test_a_second_import_can_replace_the_first(device):
    paste(device, DHOLES).tap("Add")
    paste(device, DHOLES).tap("Add", update=True, Luck=5)
    assert only(device, INVESTIGATORS).luck == 5


def test_cancelling_or_a_refusal_leaves_nothing_behind(device):
    before = dict(device.records)
    paste(device, KEEPER).tap("Cancel")
    with pytest.raises(Refused, match="three characteristics") as refusal:
        paste(device, "Dear diary")
    assert (refusal.value.field, device.records) == ("text", before)


def test_a_stat_block_of_ours_is_read_back(device):
    paste(device, DHOLES).tap("Add")
    (id,) = device.all(INVESTIGATORS)
    other = Device()
    paste(other, sharing(device, INVESTIGATORS.key(id)).html.textarea.text).tap("Add")
    assert only(other, NPCS).skills == only(device, INVESTIGATORS).skills


def test_markup_in_a_file_stays_text_on_every_screen(device):
    markup = '"><img src=x>'
    things = [item(kind, markup, value=5) for kind in ("skill", "weapon", "item", "spell")]
    source = actor(items=things, infos={"occupation": markup, "age": markup}) | {"name": markup}
    screens = [paste(device, json.dumps(source)).html, device.open("importer").tap("Add").html]
    names = ("coc-roster", "coc-vitals", "coc-skills", "coc-weapons", "coc-story", "log", "share")
    screens += [device.open(name).html for name in names]
    screens.append(sharing(device, INVESTIGATORS.key(*device.all(INVESTIGATORS))).html)
    for screen in screens:
        assert not screen.select("img")
        assert "img src=x" in str(screen)


def test_a_site_without_call_of_cthulhu_takes_no_stat_block():
    device = Device(games=["dark"])
    before = held(device)
    with pytest.raises(Refused, match="not a link or a backup"):
        paste(device, KEEPER)
    assert held(device) == before


def test_a_note_too_long_for_the_form_is_cut_with_a_warning_and_can_be_edited(device):
    box = paste(device, "Ida\nSTR 50 CON 60 SIZ 50 APP 40\n" + "The fog comes down. " * 10_550)
    assert "Notes: only the first 200,000 characters are kept" in box.text
    box.act("review.add", {})
    (who,) = device.all(NPCS).values()
    assert len(who.notes) == 200_000
    device.open("coc-story").act("write", {"part": ["notes"], "text": [who.notes]})
