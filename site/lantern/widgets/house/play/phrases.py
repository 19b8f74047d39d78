"""A roll that the GM calls for, in running text or as a request."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lantern.widgets.play.checks import CHARACTERISTICS_IN_WORDS, CheckFinder
from lantern.widgets.play.playables import Phrase
from pyrules import RulesError
from pyrules.house.checks import Difficulty, Edge
from pyrules.house.rolls.terms import Terms
from pyrules.house.sheet.character import CHARACTERISTICS
from pyrules.house.sheet.skills import skill_names
from pyrules.names import matching

NAMES = (*skill_names(), *CHARACTERISTICS)
STRESS = "Stress check"

_STRESS = re.compile(r"\b(?:Stress\s(?:[Cc]heck|[Rr]oll)s?|(?<=\ba\s)stress\s(?:check|roll))\b")
_TIER = re.compile(r"tier (\d)", re.IGNORECASE)
_AGAINST = re.compile(r",?\sagainst\sTier\s([0-4])\b")
_EDGE = re.compile(
    r"(?:,?\s(?:with|at)\s|\s(\()(?:with\s)?)((?:dis)?advantage)\b(?(1)\)?)(?!\s(?:if|unless|when|of|to)\b)",
    re.IGNORECASE,
)
_REQUEST = re.compile(
    r"(?:(regular|hard|extreme) |tier ([0-4]) )?(.+?)(?: roll| check)?(?:,? with ((?:dis)?advantage))?",
    re.IGNORECASE,
)


class Asked(NamedTuple):
    """Any of `names` will do. With none, it is a Stress check."""

    names: tuple[str, ...] = ()
    terms: Terms = Terms()

    def __str__(self) -> str:
        if not self.names:
            return STRESS
        terms = self.terms
        level = f"{terms.difficulty.label} " if terms.difficulty > Difficulty.REGULAR else ""
        level = level if terms.tier is None else f"Tier {terms.tier} "
        return (
            level + " or ".join(self.names) + (f", with {terms.edge.label}" if terms.edge else "")
        )


def read_request(words: str) -> Asked:
    match = _REQUEST.fullmatch(" ".join(words.split()))
    if match is None:
        raise RulesError("Ask for a roll such as Hard Climb, or for a Stress check.")
    level, tier, name, edge = match.groups("")
    if name.lower() == "stress":
        if level or tier or edge:
            raise RulesError("A Stress check has no difficulty and no edge.")
        return Asked()
    names = tuple(matching(each, NAMES) or each for each in name.split(" or "))
    return Asked(names, _terms(level.upper() or "REGULAR", edge, tier))


def phrases(text: str) -> list[Phrase]:
    stress = (Phrase(*match.span(), STRESS) for match in _STRESS.finditer(text))
    return sorted([*stress, *_checks(text)])


@cache
def _finder() -> CheckFinder:
    return CheckFinder({name: name for name in NAMES} | CHARACTERISTICS_IN_WORDS)


def _checks(text: str) -> Iterator[Phrase]:
    for check in _finder().find(text):
        against = _AGAINST.match(text, check.end)
        end = against.end() if against else check.end
        edge = _EDGE.match(text, end)
        tier = against or _TIER.search(check.terms)
        if "combined" not in check.terms and not (tier and int(tier[1]) > 4):
            terms = _terms(check.difficulty, edge[2] if edge else "", tier[1] if tier else "")
            yield Phrase(check.start, edge.end() if edge else end, str(Asked(check.names, terms)))


def _terms(difficulty: str, edge: str, tier: str) -> Terms:
    return Terms(
        Difficulty[difficulty], Edge[edge.upper() or "NONE"], tier=int(tier) if tier else None
    )
