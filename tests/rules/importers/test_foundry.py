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
    assert (who.notes, who.gear) == ("Active effects: Cursed", "Rope ×2")
    assert [spell.name for spell in who.spells] == ["Dim the Lamps"]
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


@pytest.mark.parametrize(
    ("uses", "note"),
    [
        *((uses, "") for uses in (0.5, "0,5", ".5", "½", "1 / 2")),
        *((uses, "One shot every 3 rounds") for uses in ("⅓", 0.33, "1/3", "1 per 3 rounds")),
    ],
)
def test_less_than_one_use_a_round_is_a_slow_weapon(uses, note):
    (bow,) = one(actor(items=[item("weapon", "Bow", usesPerRound={"normal": uses})])).weapons
    assert (bow.slow, bow.shots, bow.notes) == (True, 1, note)


def test_the_first_language_that_is_marked_as_own_is_the_own_language():
    languages = [
        item("skill", f"Language ({name})", skillName=name, specialization="Language", base=70)
        for name in ("Welsh", "Breton")
    ]
    for each in languages:
        each["system"]["properties"] = {"own": True}
    who = one(actor(items=languages))
    assert who.skills == {"Language (Own)": 70, "Language (Breton)": 70}
    assert who.notes == "Own language: Welsh"


def test_notes_descriptions_and_spells_are_kept_and_secrets_stay_secret():
    about = {"value": "<p>From @UUID[Actor.x]{Ned}</p>", "keeper": "<p>Cursed</p>"}
    costs = {"magicPoints": "1d6", "sanity": 2, "power": "varies"}
    things = [item(kind, kind.title(), description=about) for kind in ("item", "book", "weapon")]
    things += [item("spell", "Wither", costs=costs, castingTime="2 rounds", description=about)]
    who = one(actor(items=things, notes="Owes rent"))
    (spell,) = who.spells
    assert who.notes == "Notes: Owes rent\nItem: From Ned\nBook: Book. From Ned"
    assert who.weapons[0].notes == "From Ned"
    assert (spell.mp, spell.sanity, spell.pow, spell.rounds) == ("1D6", "2", "0", 2)
    assert spell.notes == "POW: varies\nCasting time: 2 rounds\nFrom Ned"
    assert who.secret_notes == "Item: Cursed\nBook: Cursed\nWeapon: Cursed\nWither: Cursed"


def test_the_mythos_flags_are_kept_in_either_place():
    flags = {"mythosHardened": True, "mythosInsanityExperienced": True}
    for source in (actor(flags=flags), actor() | {"flags": {"CoC7": flags}}):
        assert (one(source).mind.hardened, one(source).mind.mythos_insanities) == (True, 1)


@pytest.mark.parametrize(("auto", "numbers"), [(True, (8, "+1D4", 1)), (False, (5, "-2", -2))])
def test_what_foundry_works_out_is_worked_out_again(auto, numbers):
    stale = {"mov": 5, "db": -2, "build": -2}
    who = one(actor(attribs={key: {"value": each, "auto": auto} for key, each in stale.items()}))
    assert (who.mov, who.db, who.build) == numbers


@pytest.mark.parametrize(
    ("kind", "hp", "archetype", "most"),
    [
        ("character", 25, "", 25),
        ("character", 20, "", 25),
        ("character", 9, "Daredevil", 25),
        ("creature", 20, "", 20),
    ],
)
def test_hit_points_above_the_usual_raise_a_missing_maximum(kind, hp, archetype, most):
    attribs = {"hp": {"value": hp, "max": None, "auto": True}}
    result = imported(actor(kind, attribs=attribs, infos={"archetype": archetype}))
    assert (result.characters[0].hp, result.characters[0].max_hp) == (hp, most)
    assert f"taken to be {most}" in result.warnings[0]


@pytest.mark.parametrize(
    ("img", "portrait", "says"),
    [
        ("data:image/png;base64,iVBORw0KGgo=", "data:image/png;base64,iVBORw0KGgo=", ""),
        ("data:image/png;base64,/9j/\n4AA", "data:image/jpeg;base64,/9j/4AA=", ""),
        ("icons/svg/mystery-man.svg", "", ""),
        ("worlds/weir/ines.webp", "", "only says where"),
        ("https://example.org/ines.png", "", "only says where"),
        ("data:image/svg+xml;base64,PHN2Zy8+", "", "not a PNG"),
        ("data:image/png;base64,iVBORw0é", "", "not a PNG"),
        pytest.param("/9j/" + "A" * 1_400_000, "", "over 1 MB", id="too large"),
    ],
)
def test_a_portrait_is_kept_only_if_the_file_holds_it(img, portrait, says):
    (found,) = imported(actor() | {"img": img}).found
    assert found.portrait == portrait
    assert [says in warning for warning in found.warnings] == ([True] if says else [])
