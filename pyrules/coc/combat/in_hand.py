"""Which weapons can leave the hand, and what a hand weapon is like when it is thrown."""

import re

from pyrules.coc.sheet.armoury import WEAPONS, Weapon
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.skill_names import known
from pyrules.coc.sheet.skills import BRAWL

_BODILY = re.compile(
    r"(brawl|unarmed|kick|bite|claw|talon|tentacle|head ?butt|grab|grapple)s?( \(.*\)| \d+)?",
    re.IGNORECASE,
)
_ANY_BONUS = re.compile(r"(?:(?:½|1[/⁄]2|half)\s*)?db(?:\s*/\s*2(?![0-9d]))?", re.IGNORECASE)


def can_drop(weapon: Weapon) -> bool:
    """A stat block lists fists and teeth among its weapons, under many names."""
    return known(weapon.name) != BRAWL and not _BODILY.fullmatch(weapon.name)


def can_throw(who: Character, weapon: Weapon) -> bool:
    """A hand weapon that is held. A creature's is taken for part of it, unless it is a listed one."""
    is_held = can_drop(weapon) and (who.role != "creature" or weapon.name in WEAPONS)
    return is_held and not weapon.is_ranged


def as_thrown(weapon: Weapon) -> Weapon:
    """It rolls Throw, and adds half of the damage bonus.

    >>> as_thrown(WEAPONS["Hatchet"]).damage
    '1D6+1+½DB'
    """
    damage = _ANY_BONUS.sub("½DB", next(iter(weapon.bands), ""))
    return Weapon(weapon.name, "Throw", damage, weapon.impales, thrown=True, dropped=weapon.dropped)
