"""The skill list and its base values."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pyrules.tables import Origin, Table

MYTHOS, CREDIT_RATING = "Cthulhu Mythos", "Credit Rating"
PILOT, TARGETING = "Pilot (Starship)", "Pilot (Targeting)"
REPAIRS = ("Mechanical Repair", "Electrical Repair")
CRAFT = "Craft Armour"
# The rolls that armour's DEX penalty comes off.
NIMBLE = ("DEX", "Dodge", "Stealth", "Climb", "Jump", "Swim")


class Bases(NamedTuple):
    base: int | str
    skills: tuple[str, ...]


def _row(base: int | str, skills: str) -> Bases:
    return Bases(base, tuple(skills.split(", ")))


COMMON = Table(
    "house/skills",
    "Skills and their base values",
    Origin.BASE_GAME,
    {"Base": "base", "Skills": "skills"},
    (
        _row(0, "Credit Rating, Cthulhu Mythos"),
        _row(
            1,
            "Anthropology, Archaeology, Locksmith, Medicine, Operate Heavy Machinery, "
            "Other Language, Psychoanalysis, Science",
        ),
        _row(5, "Accounting, Appraise, Art/Craft, Disguise, Fast Talk, History, Law, Occult, Ride"),
        _row(
            10,
            "Electrical Repair, Mechanical Repair, Navigate, Persuade, Psychology, "
            "Sleight of Hand, Survival, Track",
        ),
        _row(15, "Axe, Bow, Charm, Intimidate"),
        _row(
            20,
            "Climb, Drive, Handgun, Jump, Library Use, Listen, Spear, Stealth, Swim, Sword, Throw",
        ),
        _row(25, "Brawl, Rifle/Shotgun, Spot Hidden"),
        _row(30, "First Aid"),
        _row("half DEX", "Dodge"),
        _row("EDU", "Own Language"),
    ),
)

SPECIAL = Table(
    "house/own-skills",
    "This game's own skills",
    Origin.DEFAULT,
    {"Base": "base", "Skills": "skills"},
    (Bases(1, (PILOT, TARGETING)), Bases(5, (CRAFT, "Potion Making")), Bases(10, ("Nature",))),
)

_BASES = {name: row.base for row in (*COMMON, *SPECIAL) for name in row.skills}


def skill_names(own: Iterable[str] = ()) -> list[str]:
    """The listed skills and one's `own`, in alphabetical order."""
    return sorted({*_BASES, *own}, key=str.casefold)


def base_value(skill: str, characteristics: Mapping[str, int]) -> int:
    """An invented skill starts at 1."""
    base = _BASES.get(skill, 1)
    if isinstance(base, int):
        return base
    return characteristics.get("DEX", 0) // 2 if skill == "Dodge" else characteristics.get("EDU", 0)
