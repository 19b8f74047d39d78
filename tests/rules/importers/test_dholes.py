import pytest

from pyrules import RulesError
from tests.rules.importers.examples import arms, dholes, imported, one, row


def test_the_top_of_the_sheet_arrives_whole_and_zero_is_not_missing():
    who = one(dholes())
    assert (who.name, who.age, who.occupation) == ("Zoë Brandt", 29, "Pilot")
    assert list(who.characteristics.values()) == [45, 50, 60, 70, 55, 80, 65, 78]
    assert (who.hp, who.max_hp, who.sanity, who.luck, who.mp, who.db) == (9, 11, 0, 30, 13, "0")
    assert who.backstory == {
        "Traits": "Whistles\nNever lands twice",
        "Injuries and scars": "Burnt thumb",
    }
    assert who.gear == "Lamp"


def test_specialities_are_named_and_empty_slots_skipped():
    result = imported(dholes())
    assert result.characters[0].skills == {
        "Navigate": 58,
        "Operate Heavy Machinery": 21,
        "Firearms (Handgun)": 37,
        "Language (Own)": 78,
        "Language (Faroese)": 31,
        "Survival": 26,
        "Wing walking": 44,
        "Dodge": 41,
    }
    assert result.characters[0].occupation_skills == ("Navigate",)
    assert "Own language: Danish" in result.characters[0].notes
    assert result.warnings == ["Zoë Brandt: Survival 26 has no speciality."]


def test_two_unnamed_specialities_both_survive():
    who = one(dholes(Skills={"Skill": [row("Science", 30, "None"), row("Science", 20, "None")]}))
    assert sorted(value for name, value in who.skills.items() if "Science" in name) == [20, 30]


def test_a_weapon_rolls_its_linked_skill_and_not_its_snapshot():
    (gun,) = one(dholes()).weapons
    assert (gun.skill, gun.damage, gun.ranges) == ("Firearms (Handgun)", "1D10+1", (10,))
    assert (gun.shots, gun.capacity, gun.loaded, gun.malfunction, gun.impales) == (
        2,
        2,
        2,
        98,
        True,
    )


def test_a_weapon_with_no_such_skill_falls_back_on_its_snapshot():
    weapon = {"name": "Flensing iron", "skillname": "Harpoon", "regular": "04", "damage": "1d8+db"}
    assert arms(one(dholes(Weapons={"weapon": [weapon]}))) == {"Flensing iron": (4, "1D8+DB")}


@pytest.mark.parametrize("empty", [None, {}, [], ""])
@pytest.mark.parametrize("section", ["Skills", "Weapons", "Possessions", "Backstory", "Header"])
def test_any_other_section_may_be_empty(section, empty):
    assert one(dholes(**{section: empty})).characteristics["DEX"] == 70


def test_what_has_no_place_on_the_sheet_is_kept_in_the_notes():
    who = one(dholes(Talents={"talent": "Night eyes"}, Backstory={"tomes": "A tide table"}))
    assert "Talents: Night eyes" in who.notes
    assert "Tomes: A tide table" in who.notes


def test_no_characteristics_is_refused_by_name():
    with pytest.raises(RulesError, match="has no characteristics"):
        imported(dholes(Characteristics=None))
