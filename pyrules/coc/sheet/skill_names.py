"""Recognise a skill however its name was spelled, wrapped or split: typed, asked for or imported."""

import re
from collections.abc import Collection

from pyrules.coc.sheet.skills import BRAWL, OWN_LANGUAGE, SPECIALISATIONS, group_of, known_skills
from pyrules.names import matching, squeezed

HANDGUN, LONG_GUN = "Firearms (Handgun)", "Firearms (Rifle/Shotgun)"

_CALLED_FOR = re.compile(r" (?:roll|check)$", re.IGNORECASE)
_BROKEN_WORD = re.compile(r"(?<=[a-z])-\s(?=[a-z])")

_SKILLS = known_skills("modern")
_ALIASES = {
    BRAWL: "Brawl, Brawling, Fighting, Fight, Unarmed, Fist, Fists, Punch, Fist/Punch",
    HANDGUN: "Handgun, Handguns, Pistol, Firearms (Pistol), Firearms (Handguns)",
    LONG_GUN: "Rifle/Shotgun, Rifle, Shotgun, Firearms (Rifle), Firearms (Shotgun)",
    "Firearms (Submachine Gun)": "Submachine Gun, SMG, Firearms (SMG)",
    "Operate Heavy Machinery": "Operate Heavy Machine, Op. Hv. Machine",
    "Drive Auto": "Drive Automobile",
    "Electrical Repair": "Elec. Repair",
    "Mechanical Repair": "Mech. Repair",
    "Cthulhu Mythos": "Mythos",
    "Throw": "Fighting (Throw)",
    OWN_LANGUAGE: "Own Language",
}
_KNOWN = {squeezed(name): name for name in _SKILLS} | {
    squeezed(alias): name for name, aliases in _ALIASES.items() for alias in aliases.split(", ")
}
_GROUPS = {squeezed(name): name for name in (*SPECIALISATIONS, "Fighting", "Firearms", "Survival")}
_GROUPS |= dict.fromkeys(("languageother", "otherlanguage", "languages"), "Language")
_GROUPS |= dict.fromkeys(("art", "craft", "artandcraft", "artscrafts"), "Art/Craft")
_GROUPS |= {"firearm": "Firearms"}


def known(name: str) -> str | None:
    """
    >>> known("Li- brary use"), known("Rifl e"), known("Dowsing")
    ('Library Use', 'Firearms (Rifle/Shotgun)', None)
    """
    return _KNOWN.get(squeezed(name))


def is_group(name: str) -> bool:
    return squeezed(name) in _GROUPS


def skill_name(name: str, speciality: str = "") -> str:
    """The handbook's name for a skill. An invented one keeps its own.

    >>> skill_name("Language (Other)", "Welsh"), skill_name("science(geology)")
    ('Language (Welsh)', 'Science (Geology)')
    """
    name = " ".join(_BROKEN_WORD.sub("", name).split())
    if not speciality and name.endswith(")") and not known(name) and not is_group(name):
        group, _, speciality = name[:-1].rpartition("(")
        name, speciality = (group.strip(), speciality.strip()) if group else (name, "")
    if known(name) == OWN_LANGUAGE:
        return OWN_LANGUAGE
    group = _GROUPS.get(squeezed(name)) or known(name) or name
    if not speciality or squeezed(speciality) == squeezed(name):
        return known(name) or matching(group, _SKILLS) or group
    whole = f"{group_of(group)} ({speciality})"
    return known(whole) or whole


def proper_name(typed: str, own: Collection[str] = ()) -> str:
    """The skill that somebody means. The names in `own`, such as a sheet's, keep their spelling.

    >>> proper_name("Listen roll"), proper_name("handgun"), proper_name("welsh", ["Language (Welsh)"])
    ('Listen', 'Firearms (Handgun)', 'Language (Welsh)')
    """
    if typed in own:
        return typed
    name = skill_name(_CALLED_FOR.sub("", " ".join(typed.split())))
    return name if name in _SKILLS else matching(name, own) or name
