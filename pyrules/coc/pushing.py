"""Pushing a failed roll. A push is a new roll, and brings about whatever the first was for."""

from dataclasses import replace

from pyrules.coc.magic import spells, tomes
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import Attempt, mark
from pyrules.coc.rolls.checks import check_for
from pyrules.coc.sheet.character import Character
from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome

_RULE = "coc/checks#push"


def push(
    dice: Dice, who: Character, failed: Attempt, options: Options = DEFAULTS
) -> Outcome[Character]:
    """Roll once more, for higher stakes. No Luck can change a pushed roll."""
    who.require_alive()
    if not failed.can_push:
        raise RulesError("That roll cannot be pushed.")
    first = failed.check
    again = check_for(dice, f"pushed {failed.name}", first.skill, first.difficulty, first.bonus)
    report = EventList([again.event(f"Pushed {failed.name}", _RULE)])
    if not again.passed:
        text = "The Keeper says what it costs you."
        return report.end(who, Event("The push fails", text, _RULE, tone="dire"))
    who = report.follow(mark(who, failed.name, again))
    for subject in failed.subjects:
        if failed.purpose == "combined":
            who = report.follow(mark(who, subject, replace(again, skill=who.value(subject))))
        elif failed.purpose == "reading":
            who = report.follow(tomes.understand(dice, who, subject, options))
        else:
            who = report.follow(spells.commit_to_memory(who, subject))
    return report.end(who)
