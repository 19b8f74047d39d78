"""The JSON export of The Dhole's House."""

import re
from dataclasses import replace
from typing import Any

from pyrules.coc.sheet.character import BACKSTORY
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.skill_names import skill_name
from pyrules.coc.sheet.skills import BRAWL, OWN_LANGUAGE, base_value
from pyrules.errors import RulesError
from pyrules.importers import weapons
from pyrules.importers.documents import at, flag, line, listing, mapping, words
from pyrules.importers.found import Found
from pyrules.importers.sheet import Sheet, is_blank, whole
from pyrules.names import squeezed

_NUMBERS = {name: name for name in (*CHARACTERISTICS, "Luck", "Sanity", "Build")} | {
    "HP": "HitPts",
    "Max HP": "HitPtsMax",
    "MP": "MagicPts",
    "Max MP": "MagicPtsMax",
}
_DETAILS = {"occupation": "Occupation", "residence": "Residence", "birthplace": "Birthplace"}
_STORY_KEYS = "description ideology people locations possessions traits injuries phobias encounters"
_STORY = dict(zip(_STORY_KEYS.split(), BACKSTORY, strict=True))
_STORY["injurues"] = _STORY["injuries"]  # So the files spell it.
_SECTIONS = (
    "header personaldetails characteristics skills weapons combat backstory possessions cash"
)
# The paper sheet's lines for a speciality, and the value printed on each.
_SLOTS = {"Art/Craft": 5, "Survival": 10}


def read(document: Any) -> Found:
    sheet = Sheet(line(document, "PersonalDetails", "Name"))
    _numbers(sheet, document)
    _details(sheet, document)
    _story(sheet, document)
    _skills(sheet, document)
    for row in listing(at(document, "Weapons", "weapon")):
        _weapon(sheet, row)
    for section, content in mapping(document).items():
        if section.lower() not in _SECTIONS.split():
            sheet.note(line(section), words(content))
    return sheet.finish()


def _numbers(sheet: Sheet, document: Any) -> None:
    def given(key: str) -> str:
        return line(document, "Characteristics", key) or line(document, "Combat", key)

    for name, key in _NUMBERS.items():
        sheet.number(name, given(key))
    if not sheet.numbers.keys() & set(CHARACTERISTICS):
        raise RulesError("This Dhole's House file has no characteristics. Export it again.")
    sheet.move(given("Move"))
    sheet.damage_bonus(given("DamageBonus"))


def _details(sheet: Sheet, document: Any) -> None:
    person = at(document, "PersonalDetails")
    sheet.number("Age", line(person, "Age"))
    sheet.details |= {name: line(person, key) for name, key in _DETAILS.items()}
    for key in ("Gender", "Archetype"):
        sheet.note(key, line(person, key))
    sheet.picture(at(person, "Portrait"))
    era = line(document, "Header", "GameType")
    if "modern" in era.lower():
        sheet.details["era"] = "modern"
    elif "1920" not in era:
        sheet.note("Era", era)
    cash, spending = line(document, "Cash", "cash"), line(document, "Cash", "spending")
    sheet.details |= {"cash": cash, "assets": line(document, "Cash", "assets")}
    sheet.details["gear"] = words(document, "Possessions")
    sheet.note("Spending level", spending)


def _story(sheet: Sheet, document: Any) -> None:
    report = sheet.details["backstory"] = {}
    for key, content in mapping(at(document, "Backstory")).items():
        if key.lower() not in _STORY:
            sheet.note(line(key).capitalize(), words(content))
        elif text := words(content):
            report[_STORY[key.lower()]] = text


def _skills(sheet: Sheet, document: Any) -> None:
    occupational = []
    for row in listing(at(document, "Skills", "Skill")):
        name, value = line(row, "name"), whole(line(row, "value"))
        if not name or value is None:
            sheet.unread += filter(None, [line(row)])
        elif skill := _skill_name(sheet, name, line(row, "subskill"), value):
            sheet.skill(skill, value)
            occupational += [skill] if flag(row, "occupation") else []
    sheet.details["occupation_skills"] = tuple(dict.fromkeys(occupational))
    if (dodge := whole(line(document, "Combat", "Dodge", "value"))) is not None:
        sheet.skills.setdefault("Dodge", dodge)


def _skill_name(sheet: Sheet, name: str, speciality: str, value: int) -> str:
    """Empty for a slot that was never filled in."""
    named = not is_blank(speciality)
    skill = skill_name(name, speciality if named else "")
    if skill == OWN_LANGUAGE:
        sheet.note("Own language", speciality if named else "")
    elif named and name.lower() == "misc":
        return skill_name(speciality)
    elif speciality and not named:
        if value <= _SLOTS.get(skill, 1):
            return ""
        sheet.warnings.append(f"{name} {value} has no speciality.")
        if skill in sheet.skills or skill == BRAWL:
            return skill_name(name, f"unnamed, {value}")
    return skill


def _weapon(sheet: Sheet, row: Any) -> None:
    name = line(row, "name")
    if is_blank(name):
        return
    dice, rest = weapons.damage(line(row, "damage"))
    chance = whole(line(row, "regular"))
    skill = _linked(sheet, line(row, "skillname").strip("()[] "), chance)
    weapon = weapons.likely_weapon(name, skill, dice)
    reach, rounds = line(row, "range"), re.match(r"[0-9]{1,4}", line(row, "ammo"))
    capacity = int(rounds[0]) or None if rounds else None
    weapon = replace(
        weapons.rate_of_fire(replace(weapon, notes=rest), line(row, "attacks")),
        ranges=weapons.yards(reach),
        thrown=weapon.thrown or "str" in reach.lower(),
        capacity=capacity,
        loaded=capacity or 0,
        malfunction=weapons.malfunction(line(row, "malf")),
    )
    if name == "Unarmed" and dice == "1D4+DB":
        sheet.warnings.append("Unarmed does 1D4+DB in this file. The usual figure is 1D3+DB.")
    if rest:
        sheet.warnings.append(f"“{rest}” in the damage of {name} is kept as a note on it.")
    sheet.attack(weapon, chance)


def _linked(sheet: Sheet, wanted: str, chance: int | None) -> str:
    """The skill that a weapon names by its speciality alone. Empty if the sheet has none such."""
    for skill in sheet.skills:
        if wanted and squeezed(skill.partition(" (")[2]) == squeezed(wanted):
            return skill
    skill = skill_name(wanted)
    stands = skill in sheet.skills or (wanted and chance == base_value(skill, sheet.numbers))
    return skill if stands else ""
