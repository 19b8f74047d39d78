"""The skill list and its base values."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pyrules.tables import Origin, Table

Era = Literal["1920s", "modern"]

MYTHOS = "Cthulhu Mythos"
CREDIT_RATING = "Credit Rating"
OWN_LANGUAGE = "Language (Own)"
BRAWL = "Fighting (Brawl)"
SOCIAL = ("Charm", "Fast Talk", "Intimidate", "Persuade")
MODERN = ("Computer Use", "Electronics")


class Bases(NamedTuple):
    base: int | str
    skills: tuple[str, ...]


def _row(base: int | str, skills: str) -> Bases:
    return Bases(base, tuple(skills.split(", ")))


COMMON = Table(
    "coc/skills",
    "Skills and their base values",
    Origin.BASE_GAME,
    {"Base": "base", "Skills": "skills"},
    (
        _row(0, "Credit Rating, Cthulhu Mythos"),
        _row(
            1,
            "Anthropology, Archaeology, Electronics, Locksmith, Medicine, Operate Heavy Machinery, "
            "Psychoanalysis",
        ),
        _row(
            5, "Accounting, Appraise, Computer Use, Disguise, Fast Talk, History, Law, Occult, Ride"
        ),
        _row(
            10,
            "Electrical Repair, Mechanical Repair, Natural World, Navigate, Persuade, Psychology, "
            "Sleight of Hand, Survival, Track",
        ),
        _row(15, "Charm, Intimidate"),
        _row(
            20,
            "Climb, Drive Auto, Firearms (Handgun), Jump, Library Use, Listen, Stealth, Swim, Throw",
        ),
        _row(25, "Fighting (Brawl), Firearms (Rifle/Shotgun), Spot Hidden"),
        _row(30, "First Aid"),
        _row("half DEX", "Dodge"),
        _row("EDU", OWN_LANGUAGE),
    ),
)

UNCOMMON = Table(
    "coc/uncommon-skills",
    "Specialisations and uncommon skills",
    Origin.BASE_GAME,
    {"Base": "base", "Skills": "skills"},
    (
        _row(
            1, "Artillery, Demolitions, Diving, Hypnosis, Language, Lore, Pilot, Read Lips, Science"
        ),
        _row(5, "Animal Handling, Art/Craft, Fighting (Whip)"),
        _row(
            10,
            "Fighting (Chainsaw), Fighting (Flail), Firearms (Flamethrower), Firearms (Heavy Weapons), "
            "Firearms (Machine Gun), Science (Mathematics)",
        ),
        _row(15, "Fighting (Axe), Fighting (Garrote), Firearms (Bow), Firearms (Submachine Gun)"),
        _row(20, "Fighting (Spear), Fighting (Sword)"),
    ),
)

# Some to choose from. Any other is as good.
SPECIALISATIONS = {
    "Art/Craft": "Acting, Farming, Fine Art, Forgery, Instrument, Photography, Technical Drawing, Writing",
    "Language": "Arabic, Chinese, English, French, German, Greek, Latin, Russian, Spanish",
    "Lore": "Dreams",
    "Pilot": "Aircraft, Boat",
    "Science": "Astronomy, Biology, Botany, Chemistry, Cryptography, Engineering, Forensics, Geology, "
    "Meteorology, Pharmacy, Physics, Zoology",
}

_BASES = {name: row.base for row in (*COMMON, *UNCOMMON) for name in row.skills}


def common_skills(era: Era) -> list[str]:
    """The skills printed on every sheet."""
    names = (name for row in COMMON for name in row.skills)
    return [name for name in names if era == "modern" or name not in MODERN]


def known_skills(era: Era) -> list[str]:
    """Every skill that the handbook names, in alphabetical order."""
    uncommon = [name for row in UNCOMMON for name in row.skills if name not in SPECIALISATIONS]
    special = [
        f"{group} ({name})"
        for group, names in SPECIALISATIONS.items()
        for name in names.split(", ")
    ]
    return sorted([*common_skills(era), *uncommon, *special])


def base_value(skill: str, characteristics: Mapping[str, int]) -> int:
    """A specialisation that has no base of its own takes its group's. An invented skill starts at 1.

    >>> base_value("Dodge", {"DEX": 55}), base_value("Art/Craft (Juggling)", {})
    (27, 5)
    """
    base = _BASES.get(skill, _BASES.get(group_of(skill), 1))
    if isinstance(base, int):
        return base
    return (
        characteristics.get("DEX", 0) // 2
        if skill.startswith("Dodge")
        else characteristics.get("EDU", 0)
    )


def group_of(skill: str) -> str:
    return skill.partition(" (")[0]


def is_combat(skill: str) -> bool:
    return group_of(skill) in ("Fighting", "Firearms", "Dodge")
