"""A clue or a chase, as a callout gives it."""

import re
from typing import NamedTuple

from lantern.widgets.play.callouts import Callout
from pyrules import RulesError
from pyrules.dark.discovery import Clue, write_clue
from pyrules.dark.investigator import FACES

_GRADE = re.compile(
    r"(?:on an? )?(\d{1,2})(?:\+| ?[-–] ?\d)?(?: ?[:.)]| [-–—]) ?(.*)"
    r"|(?:always|needed|(?:on )?any roll) ?[:.] ?(.*)",
    re.IGNORECASE,
)
_PURSUER = re.compile(
    r"(?:pursuers?|chased by) ?: ?(.{1,100}?)(?: \((human|monster)\))?\.?", re.IGNORECASE
)


class Pursuer(NamedTuple):
    name: str
    monster: bool


def is_graded(callout: Callout) -> bool:
    """Notes for any game may have a callout of clues, which is only a list."""
    return any(item.number or _GRADE.fullmatch(item.words) for item in callout.items)


def read_clue(callout: Callout) -> Clue:
    grades, needed = dict.fromkeys(FACES, ""), []
    for item in callout.items:
        with callout.reading(item):
            match = _GRADE.fullmatch(item.words)
            if match and match[3] is not None:
                needed.append(match[3])
                continue
            if not (item.number or match):
                raise RulesError(
                    "Begin with a best die from 1 to 6, or with Always, and then a colon."
                )
            best, text = (
                (match[1], match[2]) if match and not item.number else (item.number, item.words)
            )
            if int(best) not in grades:
                raise RulesError("A best die is from 1 to 6.")
            if grades[int(best)]:
                raise RulesError(f"There is already a finding for a {best}.")
            grades[int(best)] = text
    title = callout.title or "A clue"
    try:
        return write_clue(title, list(grades.values()), " ".join(needed))
    except RulesError:
        callout.object("Even a 1 finds something. Add an item that begins “1:” or “Always:”.")
        return Clue(title, ())


def read_chase(callout: Callout) -> Pursuer:
    """Its other items are scenery, since the track has no places."""
    named = [match for item in callout.items if (match := _PURSUER.fullmatch(item.words))]
    if len(named) != 1:
        callout.object("Name one pursuer, in an item such as “Pursuer: The Long Bride”.")
        return Pursuer("", True)
    return Pursuer(named[0][1], (named[0][2] or "").lower() != "human")
