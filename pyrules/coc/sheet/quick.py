"""People who are made in a moment: from a name and a few numbers, or as copies of another."""

import re
from collections.abc import Mapping
from dataclasses import replace

from pyrules.coc.sheet.armoury import UNARMED, Weapon
from pyrules.coc.sheet.character import Body, Character
from pyrules.coc.sheet.characteristics import CHARACTERISTICS, DAMAGE_BONUSES
from pyrules.coc.sheet.skills import BRAWL

# What is taken for granted about somebody who is typed in.
ORDINARY = {"DEX": 50, "HP": 12, "MOV": 8, "Build": 0}


def quick_character(
    name: str, numbers: Mapping[str, int], stand_in: bool, as_of: str = ""
) -> Character:
    """A stand-in knows only what was typed. One of the Keeper's is average in everything else."""
    numbers = {**ORDINARY, **numbers}
    if stand_in:
        who = Character(name, stand_in=True, as_of=as_of)
    else:
        who = Character(name, dict.fromkeys(CHARACTERISTICS, 50), role="npc")
    for each, value in {**numbers, "Max HP": max(1, numbers["HP"])}.items():
        who = who.with_value(BRAWL if each == "Fighting" else each, value)
    bonuses = {row.build: row.dice for row in DAMAGE_BONUSES}
    return replace(who, stated_db=bonuses.get(who.build, f"+{who.build - 1}D6"))


def armed(who: Character, weapon: Weapon, skill: int | None) -> Character:
    """With this weapon, loaded, in place of any other of its name."""
    others = (each for each in who.weapons or (UNARMED,) if each.name != weapon.name)
    who = replace(who, weapons=(*others, replace(weapon, loaded=weapon.capacity or 0)))
    return who if skill is None else who.with_value(weapon.skill, skill)


def fresh_copy(who: Character, name: str) -> Character:
    """Another of the same, unhurt and with every weapon in hand and loaded."""
    weapons = tuple(
        replace(each, dropped=False, jammed=False, loaded=each.capacity or 0)
        for each in who.weapons
    )
    return replace(who, name=name, hp=who.max_hp, mp=who.max_mp, body=Body(), weapons=weapons)


def kind_of(who: Character) -> str:
    """A name without its number: "Cultist 3" is a Cultist."""
    return re.sub(r" \d+$", "", who.name)
