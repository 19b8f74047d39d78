"""Skills: four dice for an occupation, three for two skills, two for three, and one for the rest."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.errors import RulesError
from pyrules.tables import Origin, Table

SANITY = "Sanity"
OCCUPATION_DICE, STRONG_DICE, FAIR_DICE = 4, 3, 2
STRONG_SKILLS, FAIR_SKILLS = 2, 3


class Samples(NamedTuple):
    kind: str
    names: tuple[str, ...]


OCCUPATIONS = Table(
    "dark/occupations",
    "Sample occupations",
    Origin.HANDBOOK,
    {"Kind": "kind", "Occupations": "names"},
    (
        Samples("Scholars", ("Historian", "Linguist", "Antiquarian", "Archaeologist", "Occultist")),
        Samples("Others", ("Physician", "Journalist", "Artist", "Dilettante")),
    ),
)
SKILLS = Table(
    "dark/skills",
    "Sample skills",
    Origin.HANDBOOK,
    {"Kind": "kind", "Skills": "names"},
    (
        Samples("Bodily", ("Fighting", "Shooting", "Athletics", "Driving", "Woodsmanship")),
        Samples("Furtive", ("Stealth", "Lying", "Breaking & Entering")),
        Samples("Learned or social", ("Research", "Languages", "Social Standing")),
        Samples("Special", (SANITY,)),
    ),
)


def sample_names(table: Table[Samples]) -> list[str]:
    return sorted(name for row in table for name in row.names)


def learn(who: Investigator, strong: Sequence[str], fair: Sequence[str]) -> Investigator:
    """Set the skills. A blank is a skill still to be chosen."""
    strong, fair = tuple(filter(None, strong)), tuple(filter(None, fair))
    if len(strong) > STRONG_SKILLS or len(fair) > FAIR_SKILLS:
        raise RulesError("You get two skills at 3 dice, and three at 2 dice.")
    seen = set()
    for name in (*strong, *fair):
        if name.casefold() in seen:
            raise RulesError(f"“{name}” is there twice. The five skills must all differ.")
        seen.add(name.casefold())
    return replace(who, strong=strong, fair=fair)


def choices(who: Investigator) -> dict[int, list[str]]:
    """What a player picks their dice from: their ratings, and what is left when none fits."""
    return ratings(who) | {1: ["Anything else"], 0: ["Beyond any human"]}


def ratings(who: Investigator) -> dict[int, list[str]]:
    """What each number of dice is rolled for. Sanity is no action, so it is left out."""
    held = {
        OCCUPATION_DICE: (who.occupation or "Your occupation",),
        STRONG_DICE: who.strong,
        FAIR_DICE: who.fair,
    }
    return {dice: [n for n in names if not _is_sanity(n)] for dice, names in held.items()}


def sanity_rating(who: Investigator, rules: Options) -> int:
    """The dice of the Sanity skill: 1 for somebody without it."""
    if rules.skills and any(map(_is_sanity, who.strong)):
        return STRONG_DICE
    return FAIR_DICE if rules.skills and any(map(_is_sanity, who.fair)) else 1


def _is_sanity(name: str) -> bool:
    return name.casefold() == SANITY.casefold()
