"""A roll that the Keeper calls for, in running text or as a request."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from lantern.widgets.play.playables import Phrase
from pyrules import RulesError

Kind = Literal["mind", "act", "investigate", "clue"]
KINDS: dict[Kind, str] = {
    "act": "Action roll",
    "investigate": "Investigation roll",
    "clue": "Vital clue roll",
    "mind": "Insanity roll",
}

_CALL = re.compile(
    r"\b(?:(?P<mind>(?:insanity|insight)\srolls?|(?-i:In(?:sanity|sight))\schecks?"
    r"|roll\s(?:for\s|(?:your|their)\s)?(?-i:In(?:sanity|sight))(?:\sdi(?:ce|e))?)"
    r"|(?P<investigate>investigat(?:ion|e)\srolls?|rolls?\sto\sinvestigate)"
    r"|(?P<clue>vital\sclue\srolls?)|(?P<act>action\sroll(?:s(?!\s(?:on|along|out|over|forward)\b))?))\b"
    r"(?P<failure>,?\s(?:against|with)\s(?:the|a)\sfailure\sdie\b)?",
    re.IGNORECASE,
)


class Asked(NamedTuple):
    kind: Kind
    failure_die: bool = False

    def __str__(self) -> str:
        return KINDS[self.kind] + (", against the Failure die" if self.failure_die else "")


def phrases(text: str) -> Iterator[Phrase]:
    for match in _CALL.finditer(text):
        yield Phrase(match.start(), match.end(), str(_asked(match)))


def read_request(words: str) -> Asked:
    if match := _CALL.fullmatch(words.strip()):
        return _asked(match)
    raise RulesError("Ask for an action roll, an investigation roll or an Insanity roll.")


def _asked(match: re.Match[str]) -> Asked:
    kind = next(kind for kind in KINDS if match[kind])
    return Asked(kind, bool(match["failure"]) and kind != "mind")
