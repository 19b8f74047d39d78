"""What a board asks of a sheet that is on another phone, and how that sheet's answer is read."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from pyrules.dice.questions import SheetCall
from pyrules.errors import RulesError
from pyrules.house.checks import Level
from pyrules.house.rolls.terms import Terms, prospect
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character

_SENT = re.compile(rf"({'|'.join(Level.__members__)}) on ([1-9][0-9]?|100)( invoked)?")


class Sent(NamedTuple):
    """A roll that a sheet has made itself. Its Hope, Luck and Stress are settled there."""

    level: Level
    roll: int
    invoked: bool = False

    def __str__(self) -> str:
        return f"{self.level.name} on {self.roll}" + (" invoked" if self.invoked else "")


@dataclass(frozen=True)
class RollSkill(SheetCall):
    """`terms` hold what the Tier has come to, and never the Tier, which gives an enemy away.

    `invoked` are the terms with an Experience, if one would help, and `experience` the one that the
    GM has heard of. With a `weapon` it is an attack. `reason` is such as "to stay alive".
    """

    skill: str
    terms: Terms
    invoked: Terms | None = None
    experience: str = ""
    weapon: str = ""
    reason: str = ""

    def accepts(self, answer: str) -> bool:
        sent = read_sent(answer)
        return sent is not None and (self.invoked is not None or not sent.invoked)


@dataclass(frozen=True)
class RollDamage(SheetCall):
    weapon: str
    critical: bool = False


@dataclass(frozen=True)
class RollAmount(SheetCall):
    """Dice that nothing on the sheet bears on, such as a cannon's. `label` is what they are for."""

    dice: str
    label: str


def call_for(who: Character, name: str, terms: Terms, rules: Rules) -> RollSkill:
    try:
        invoked = _bare(who, name, replace(terms, experience="any"), rules)
    except RulesError:
        invoked = None  # At Tier 0.
    plain = _bare(who, name, replace(terms, experience=""), rules)
    return RollSkill(name, plain, invoked, terms.experience)


def read_sent(answer: str) -> Sent | None:
    """
    >>> read_sent(str(Sent(Level.HARD, 23))).roll, read_sent("HARD")
    (23, None)
    """
    found = _SENT.fullmatch(answer)
    return Sent(Level[found[1]], int(found[2]), bool(found[3])) if found else None


def _bare(who: Character, name: str, terms: Terms, rules: Rules) -> Terms:
    """Terms that come to the same roll, with the Tier walked and the edges netted."""
    odds = prospect(who, name, terms, rules)
    return Terms(
        odds.difficulty,
        odds.edge,
        terms.modifier,
        band=terms.band,
        aim="bonus" if terms.aim == "bonus" else "no",
        linked=terms.linked,
    )
