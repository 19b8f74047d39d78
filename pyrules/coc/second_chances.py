"""Pushing a failed roll, or spending Luck on it, and then whatever the roll was for."""

from collections.abc import Callable
from dataclasses import replace

from pyrules.coc import attacks, contests, healing, magic, tomes, wounds
from pyrules.coc.attempts import Attempt, mark, pay_luck
from pyrules.coc.character import Character
from pyrules.coc.checks import Check, check
from pyrules.coc.options import DEFAULTS, Options
from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome, Story

Consequence = Callable[[Dice, Character, Attempt, Options], Outcome[Character]]

_CONSEQUENCES: dict[str, Consequence] = {
    "attack": attacks.hit,
    "fight back": attacks.hit,
    "unjam": attacks.unjammed,
    "consciousness": wounds.stays_conscious,
    "dying": wounds.clings_on,
    "combined": contests.combined_late,
    "recovery": healing.week_ends,
    "reading": tomes.understood,
    "learning": magic.learned,
    "casting": magic.mastered,
}


def push(
    dice: Dice, who: Character, failed: Attempt, options: Options = DEFAULTS
) -> Outcome[Character]:
    """Roll once more, for higher stakes. Nothing can change a pushed roll."""
    if not failed.can_push:
        raise RulesError("That roll cannot be pushed.")
    first = failed.check
    again = check(dice, first.skill, first.difficulty, first.bonus, label=f"pushed {failed.name}")
    story = Story([again.event(f"Pushed {failed.name}", "coc/checks#push")])
    if not again.passed:
        text = "The Keeper says what it costs you."
        return story.end(who, Event("The push fails", text, "coc/checks#push", tone="dire"))
    who = story.follow(mark(who, failed.name, again))
    return story.end(story.follow(_succeed(dice, who, failed, again, options)))


def spend_luck(
    dice: Dice, who: Character, failed: Attempt, options: Options = DEFAULTS
) -> Outcome[Character]:
    """Pay just enough Luck to pass."""
    price = failed.luck_price(who, options)
    if price is None:
        raise RulesError("Luck cannot save that roll.")
    story = Story()
    who, lowered = story.follow(pay_luck(who, failed.name, failed.check, price))
    return story.end(story.follow(_succeed(dice, who, failed, lowered, options)))


def _succeed(
    dice: Dice, who: Character, failed: Attempt, result: Check, options: Options
) -> Outcome[Character]:
    if not failed.purpose:
        return Outcome(who, ())
    return _CONSEQUENCES[failed.purpose](dice, who, replace(failed, check=result), options)
