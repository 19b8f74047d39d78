"""Cards, spells cast from a board, the names on the track, and the list of NPCs."""

import pytest

from lantern.widgets.coc.boards import track
from lantern.widgets.coc.records import FIGHTS, NPCS
from pyrules.coc.chase.state import Chase, Location
from pyrules.coc.sheet.character import Character, Spell
from pyrules.coc.sheet.ready_made import WEIR_WIFE
from tests.rules.coc.scenes import THUG, thug


def names(screen):
    return [each.text for each in screen.html.select(".named .name")]


@pytest.mark.parametrize("kind", ["fight", "chase"])
def test_a_name_opens_its_card_there_and_on_the_desk(request, device, kind):
    board = request.getfixturevalue(kind)
    device.put(NPCS, "thug", thug(secret_notes="Afraid of geese."))
    assert "geese" not in board.text
    for screen in (board.act("open", {"id": ["thug"]}), device.open("coc-card")):
        assert "Attacks Unarmed 50 (1D3+DB)" in screen.text
        assert "Secret notes Afraid of geese." in screen.text


def test_the_desks_card_follows_somebody_who_is_only_on_the_board(device, fight):
    fight.tap("Add", name="Rat", HP=3)
    rat = list(device.get(FIGHTS, "current").people)[-1]
    fight.act("open", {"id": [rat]}).tap("Deal it", damage=1)
    assert "HP 2/3" in device.open("coc-card").text
    fight.tap("End the fight", heard=["yes"])
    assert "Tap a name" in device.open("coc-card").text


def test_a_creatures_spell_is_priced_cast_and_overruled(device, fight):
    device.put(NPCS, "thug", thug(mp=10, spells=(Spell("Dread"),)).with_value("POW", 50))
    fight.tap("End turn").tap("Dread").tap("Cast against POW", 3, 10, 90, mp="1D4")
    assert "Dread takes hold of Ann" in fight.result
    fight.tap("Overrule a roll", heard=["Thug's POW to overcome: Extreme", "Failure"])
    assert "Ann resists Dread" in fight.result
    caster = device.get(NPCS, "thug")
    assert (caster.mp, caster.spells[0].mp) == (7, "1D4")


def test_a_long_spell_fills_the_casters_turns_in_a_chase(device, chase):
    device.put(NPCS, "thug", thug(mp=10, spells=(Spell("Fog", mp="2", rounds=2),)))
    chase.tap("End turn").tap("Fog").tap("Cast", target="").tap("End turn")
    assert "Move on" not in chase.buttons
    assert "Thug casts Fog" in chase.tap("Finish the spell").result


def test_the_track_names_its_places_clear_of_each_other(chase):
    assert "Police station" in " ".join(each.text for each in chase.html.select(".track .place"))
    long = Chase(track=tuple(Location(n, "Llanfairpwllgwyngyll " * 3) for n in range(6)))
    drawing = track.draw(long)
    first, below = drawing.stops[0], drawing.stops[-1]
    assert first.label[-1].endswith("…")
    assert first.y + 22 + 11 * len(first.label) < below.y - 10 < drawing.height - 50


@pytest.fixture
def npcs(device):
    for number in range(1, 61):
        device.put(NPCS, f"extra{number}", thug(name=f"Extra {number}", folder="Crowd"))
    device.put(NPCS, "zoe", thug(name="Zoë", occupation="Nurse"))
    device.put(NPCS, "wife", WEIR_WIFE)
    return device.open("coc-npcs")


def test_a_folder_is_read_a_page_at_a_time(npcs, monkeypatch):
    assert names(npcs) == [WEIR_WIFE.name, "Zoë"]
    assert names(npcs.tap("Crowd").tap("Next").tap("Next")) == [f"Extra {n}" for n in range(51, 61)]
    made, init = [], Character.__init__
    monkeypatch.setattr(Character, "__init__", lambda *a, **k: made.append(init(*a, **k)))
    assert "Page 3 of 3" in npcs.text
    assert len(made) < 60


def test_a_search_looks_in_every_folder_and_ignores_accents(npcs):
    assert names(npcs.type(words="ZOE nurse")) == ["Zoë"]
    assert names(npcs.type(words="extra 60")) == ["Extra 60"]
    assert names(npcs.type(words="salt")) == [WEIR_WIFE.name]


def test_npcs_are_filed_and_a_folder_is_renamed(device, npcs):
    npcs.act("open", {"id": ["zoe"]}).tap("Move", folder="crowd")
    assert "Zoë" in device.open("coc-card").text
    npcs.tap("Crowd").tap("Rename", folder="Mob")
    assert sum(who.folder == "Mob" for who in device.all(NPCS).values()) == 61
    npcs.tap("New NPC", name="Late")
    assert [who.folder for who in device.all(NPCS).values() if who.name == "Late"] == ["Mob"]


def test_a_damaged_npc_is_named_and_hides_nobody(device, npcs):
    device.records["coc-npc/bad"] = NPCS.encode(THUG)[:30]
    assert "cannot be read" in npcs.text
    assert "Zoë" in names(npcs)


@pytest.mark.parametrize(
    ("notes", "line"),
    [
        ("5 mp, 1 round, opposed POW", "Toll 5 mp, 1 round, opposed POW"),
        ("15 MP for a crowd", "Toll 5 MP · 1 round. 15 MP for a crowd"),
        ("", "Toll 5 MP · 1 round"),
    ],
)
def test_a_card_gives_a_spells_cost_once(device, fight, notes, line):
    device.put(NPCS, "thug", thug(spells=(Spell("Toll", mp="5", rounds=1, notes=notes),)))
    assert line in fight.act("open", {"id": ["thug"]}).text
