import json

import pytest

from pyrules import RulesError
from tests.rules.importers.examples import actor, arms, imported, item, one


def test_the_newest_layout_adds_up_adjustments_and_not_the_recipe():
    brawl = item(
        "skill", "Fighting (Brawl)", skillName="Brawl", specialization="Fighting", base="25"
    )
    brawl["system"] |= {"adjustments": {"base": 25, "personal": 15, "experience": -2}}
    brawl["system"] |= {"flags": {"developement": True}}
    hook = item("weapon", "Hook", skill={"main": {"id": brawl["_id"]}})
    hook["system"] |= {
        "range": {"normal": {"damage": " 1d6"}},
        "properties": {"addb": True, "impl": True},
    }
    attribs = {"hp": {"value": 0, "max": 24, "auto": True}, "db": {"value": None, "auto": True}}
    wounds = {"criticalWounds": {"value": True}}
    who = one(actor(items=[brawl, hook], attribs=attribs, conditions=wounds, infos={"age": "52"}))
    assert arms(who) == {"Hook": (38, "1D6+DB")}
    assert (who.hp, who.max_hp, who.db, who.mov) == (0, 24, "+1D4", 6)
    assert (who.marks, who.conditions) == (("Fighting (Brawl)",), ["Major wound"])


@pytest.mark.parametrize(
    ("kind", "value", "total"),
    [("character", 90, 35), ("npc", "90", 90), ("npc", -1, 35), ("creature", None, 35)],
)
@pytest.mark.parametrize("base", ["@DEX/2", "1/2*@DEX", "1/2 @DEX", "25"])
def test_the_old_rule_trusts_value_only_for_the_keepers_actors(kind, value, total, base):
    dodge = item("skill", "Dodge", "data", base=base, value=value, adjustments={"personal": 10})
    assert one(actor(kind, "data", [dodge])).skills == {"Dodge": total}


def test_the_oldest_layout_of_a_creature():
    scores = {
        "str": {"value": None, "formula": "(6D6) *5"},
        "siz": {"value": 90},
        "pow": {"value": 40},
    }
    attribs = {"mov": {"value": "6 / 14 (flying)"}, "armor": {"value": "1D4"}}
    brawl = item("skill", "Brawl", "data", specialization="Fighting", value="60")
    special = {"sanLoss": {"checkPassed": "1", "checkFailled": "1d10"}}
    status = {"dying": {"value": True}}
    thing = actor("creature", "data", [brawl], characteristics=scores, attribs=attribs)
    thing["data"] |= {"special": special, "status": status}
    who = one(thing)
    assert (who.characteristics["STR"], who.mov, who.sanity_loss) == (105, 6, "1/1D10")
    assert (who.skills, who.body.dying, who.armour) == ({"Fighting (Brawl)": 60}, True, 0)
    assert "14 (flying)" in who.notes
    assert "Armour: 1D4" in who.notes


def test_an_actor_that_was_never_rolled_takes_averages_and_not_its_zeros():
    scores = {name: {"value": 0, "formula": "5*4d6"} for name in ("str", "con", "siz", "pow")}
    attribs = {"hp": {"value": 0, "max": -1, "auto": True}, "db": {"value": -2, "auto": True}}
    who = one(actor("npc", characteristics=scores, attribs=attribs))
    assert (who.characteristics["STR"], who.hp, who.db) == (70, 14, "+1D4")


def test_a_skill_is_known_by_its_id_in_any_language():
    dodge = item("skill", "Esquive", adjustments={"base": 33})
    dodge["flags"] = {"CoC7": {"cocidFlag": {"id": "i.skill.dodge"}}}
    slot = item("skill", "Science (Any)", skillName="Any", specialization="Science")
    assert one(actor(items=[dodge, slot])).skills == {"Dodge": 33}


def test_a_shotgun_has_three_bands_and_00_means_100():
    bands = zip(
        ("normal", "long", "extreme"), ("30ft", 20, "50"), ("4D6", "2D6", "1D6"), strict=True
    )
    gun = item("weapon", "Fowler", malfunction="00", bullets=2, ammo=0, usesPerRound={"max": "2"})
    gun["system"]["range"] = {key: {"value": far, "damage": dice} for key, far, dice in bands}
    gun["system"]["skill"] = {"main": {"id": "stale", "name": "Shotgun"}}
    skill = item("skill", "Shotgun", specialization="Firearms", base=25, value=None)
    (read,) = one(actor(items=[gun, skill])).weapons
    assert (read.skill, read.damage) == ("Firearms (Rifle/Shotgun)", "4D6/2D6/1D6")
    assert (read.ranges, read.malfunction, read.loaded, read.shots) == ((10, 20, 50), 100, 2, 2)


def test_tags_are_stripped_and_the_keepers_notes_stay_secret():
    story = [{"title": "Traits", "value": "<p>Hums &amp; <b>taps</b></p>"}]
    things = [item("spell", "Dim the Lamps"), item("item", "Rope", quantity=2)]
    source = actor(items=things, biography=story, description={"keeper": "<p>The heir</p>"})
    result = imported(source | {"effects": [{"name": "Cursed"}]})
    (who,) = result.characters
    assert (who.backstory, who.secret_notes) == ({"Traits": "Hums & taps"}, "The heir")
    assert (who.notes, who.gear) == ("Spell: Dim the Lamps\nActive effects: Cursed", "Rope ×2")
    assert "effects are not applied" in result.warnings[0]


VAN = {"name": "Baker's van", "type": "vehicle", "system": {}}


def test_what_is_not_a_character_is_refused_by_name():
    with pytest.raises(RulesError, match="“Baker's van” is a Foundry vehicle"):
        imported(VAN)
    with pytest.raises(RulesError, match="other than Call of Cthulhu"):
        imported({"name": "Elf", "type": "character", "system": {"abilities": {}}})


def test_an_unknown_type_is_not_guessed_at_in_silence():
    assert "“hero”" in imported(actor("hero")).warnings[0]


def test_a_pack_gives_every_actor_and_names_what_it_left_out():
    result = imported("\n".join(map(json.dumps, [actor(), VAN, actor("npc")])))
    assert [who.role for who in result.characters] == ["investigator", "npc"]
    assert result.warnings == ["“Baker's van” is a Foundry vehicle, not a character."]
