"""The rolls that running text calls for."""

import re
from collections.abc import Iterator
from functools import cache

from lantern.widgets.coc.checks.request_text import NOT_SKILLS, Asked, read_request
from lantern.widgets.play.checks import CHARACTERISTICS_IN_WORDS, CheckFinder
from lantern.widgets.play.playables import Phrase
from pyrules import RulesError
from pyrules.coc.rolls.checks import Difficulty
from pyrules.coc.sheet.skill_names import proper_name
from pyrules.coc.sheet.skills import SPECIALISATIONS, known_skills

_GROUPS = (*SPECIALISATIONS, "Fighting", "Firearms", "Survival", "Other Language", "Art", "Craft")
_SHORT_NAMES = (
    "Brawl, Handgun, Rifle, Shotgun, Rifle/Shotgun, Mythos, Own Language, Latin, Greek, Arabic, "
    "Photography, Forgery, Mathematics, Elec. Repair, Mech. Repair, Drive Automobile"
)

_AMOUNT = r"(?:\d{0,2}[dD]\d{1,3}(?: ?[-+] ?\d{1,2}(?:[dD]\d{1,3})?){0,2}|\d{1,2})"
_LOSS = rf"({_AMOUNT}) ?/ ?({_AMOUNT})(?![\w%/])"
_NAME = r"(?:SAN|[Ss]anity|San)\b"
_SANITY = re.compile(
    rf"\b{_NAME}(?: (?i:roll|check|test|loss|cost)s?)?(?: (?:for|of|at)|[:,])? ?"
    rf"(\()?(?:SAN )?{_LOSS}(?(1)\)?)"
    rf"|(?<![\w/+-]){_LOSS} (?:points of )?{_NAME}(?: points?| loss| rolls?| checks?)?"
)
_MYTHOS = re.compile(r" \(Mythos\)|, Mythos(?=[.;)]|$)")
_EXTRA_DICE = re.compile(
    r"(?:,? with| and take|,| (\()(?:with)?) ?(an?|one|1|two|2) (bonus|penalty) di(?:ce|e)\b(?(1)\)?)"
    r"(?! (?:if|for (?:each|every)|unless|when)\b)",
    re.IGNORECASE,
)


def phrases(text: str) -> Iterator[Phrase]:
    end = 0
    for phrase in sorted([*_sanity_rolls(text), *_checks(text)]):
        if phrase.start >= end:
            end = phrase.end
            yield phrase


@cache
def _finder() -> CheckFinder:
    sciences = SPECIALISATIONS["Science"].split(", ")
    skills = (name for name in known_skills("modern") if "(" not in name)
    written = (*skills, *NOT_SKILLS, *_GROUPS, *sciences, *_SHORT_NAMES.split(", "))
    names = {name: name for name in written} | CHARACTERISTICS_IN_WORDS
    return CheckFinder(names, {name.lower() for name in _GROUPS})


def _checks(text: str) -> Iterator[Phrase]:
    for check in _finder().find(text):
        names = tuple(dict.fromkeys(proper_name(name, NOT_SKILLS) for name in check.names))
        end, bonus = check.end, 0
        if extra := _EXTRA_DICE.match(text, end):
            count = 2 if extra[2].lower() in ("two", "2") else 1
            end, bonus = extra.end(), count if extra[3].lower() == "bonus" else -count
        manner = "combined" if "combined" in check.terms and names[1:] else ""
        manner = "group" if "group" in check.terms and names == ("Luck",) else manner
        asked = Asked(names, Difficulty[check.difficulty], bonus, manner=manner)
        yield Phrase(check.start, end, str(asked))


def _sanity_rolls(text: str) -> Iterator[Phrase]:
    for match in _SANITY.finditer(re.sub(r"\s", " ", text)) if "/" in text else ():
        passed, failed = match[2] or match[4], match[3] or match[5]
        if failed.isdecimal():
            # "SAN 45/99" is a score, and "1/5 Sanity" is a fifth.
            is_small = passed.isdecimal() and int(passed) < int(failed) <= 10
            if not (is_small and (match[2] or passed == "0")):
                continue
        mythos = _MYTHOS.match(text, match.end())
        try:
            asked = read_request(f"Sanity {passed}/{failed}".replace(" + ", "+"))
        except RulesError:
            continue
        words = str(asked._replace(mythos=bool(mythos)))
        yield Phrase(match.start(), (mythos or match).end(), words)
