import json
from functools import reduce
from pathlib import Path

import pytest

from lantern.widgets.core.store import Unreadable
from lantern.widgets.house.records import BATTLES, CHARACTERS, DRAFTS, GM_BOARDS

SAVED = json.loads((Path(__file__).parents[2] / "saved/house-format-1.json").read_text("utf-8"))
KESTREL = "ships.ship Kestrel"
OWN = {"name": "Flail", "skill": "Brawl", "damage": "1D6"}


def altered(kind, path, value):
    """A saved record of this kind, with one value changed."""
    key = next(key for key in SAVED["records"] if key.startswith(kind.key("")))
    record = json.loads(json.dumps(SAVED["records"][key]))
    *way, last = (int(name) if name.isdecimal() else name for name in path.split("."))
    reduce(lambda inner, name: inner[name], way, record["data"])[last] = value
    return json.dumps(record)


@pytest.mark.parametrize(
    ("kind", "path", "value", "says"),
    [
        (BATTLES, f"{KESTREL}.facing", 9, "facing"),
        (BATTLES, f"{KESTREL}.facing", 6, "facing on hexes"),
        (BATTLES, f"{KESTREL}.profile.speed", 10**9, "Speed"),
        (BATTLES, f"{KESTREL}.profile.damage", "zzz", "Damage"),
        (BATTLES, f"{KESTREL}.turn.left.speed", 500, "Speed"),
        (BATTLES, f"{KESTREL}.turn.hull", 10**9, "hull"),
        (BATTLES, f"{KESTREL}.at.q", 10**400, "q"),
        (BATTLES, f"{KESTREL}.tier", 5, "tier"),
        (GM_BOARDS, "enemies.enemy Guard.tier", 5, "tier"),
        (GM_BOARDS, "fear", -1, "fear"),
        (CHARACTERS, "armour.0.tier", 0, "tier"),
        (CHARACTERS, "characteristics.STR", 10**400, "STR"),
        (CHARACTERS, "weapons.0.own", OWN | {"range": "far"}, "Range"),
        (CHARACTERS, "weapons.0.own", OWN | {"db": "FULL"}, "DB"),
        (DRAFTS, "step", 10**9, "step"),
        (DRAFTS, "draft.scores", {}, "eight characteristics"),
        (DRAFTS, "draft.experiences", [], "two Experiences"),
    ],
    ids=lambda each: str(getattr(each, "name", each))[:30],
)
def test_it_is_refused_by_name(kind, path, value, says):
    with pytest.raises(Unreadable, match=says):
        kind.decode(altered(kind, path, value))


def test_a_weapon_that_no_table_has_is_drawn_and_can_be_dropped(device, ann):
    ann(CHARACTERS.decode(altered(CHARACTERS, "weapons", [{"name": "zzz"}])))
    assert "zzz 25 1D3+DB" in device.open("house-paper").text
    device.open("house-weapons").tap("Drop it")
    assert ann().weapons == ()


def test_what_an_editor_could_store_still_opens():
    for pool, path, value in (("Hope", "hope", 999), ("CON", "characteristics.CON", 0)):
        who = CHARACTERS.decode(altered(CHARACTERS, path, value))
        assert who.value(pool) == value
    widest = {"ratio": 12, "hp": 200, "speed": 12, "shields": 99, "cannons": 12, "tier": 4}
    for cell, value in widest.items():
        battle = BATTLES.decode(altered(BATTLES, f"{KESTREL}.profile.{cell}", value))
        assert getattr(battle.ships["ship Kestrel"].profile, cell) == value
