"""Rolls by people whose dice are across the table."""

from typing import NamedTuple

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import attempt
from pyrules.coc.rolls.checks import LEVEL_CHOICES, Difficulty, Level, as_ruled, check, extra_dice
from pyrules.coc.sheet.character import Character
from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.dice.replay import open_roll
from pyrules.events import Event, Outcome, Tone


class Called(NamedTuple):
    """`number` is what the dice showed, so far as that is known. It was `heard`, or rolled for them."""

    level: Level
    number: int | None = None
    heard: bool = True


def hear_level(
    dice: Dice,
    name: str,
    what: str,
    skill: int | None = None,
    difficulty: Difficulty = Difficulty.REGULAR,
    bonus: int = 0,
    malfunction: int | None = None,
    note: str = "",
) -> Outcome[Called]:
    """Ask how `name` did. If their `skill` is known, the answer may be to roll for them.

    With a gun's `malfunction` number, the answer may be that they rolled it.
    """
    this = open_roll(dice, what, f"{name}'s {what}")
    terms = f"{difficulty.label} {what}" if difficulty > Difficulty.REGULAR else what
    terms += f" {note}" if note else ""
    terms += f" with {extra_dice(bonus)}" if bonus else ""
    choices = dict(LEVEL_CHOICES)
    if malfunction:
        choices["malfunction"] = "Malfunction"
    if skill is not None:
        choices["roll"] = "Roll for them"
    answer = this.ask(Question(what, f"{name} rolls {terms}. What did they get?", choices))
    if skill is not None and answer == "roll":
        result = as_ruled(this, check(this, skill, difficulty, bonus, label=this.label))
        number = None if this.ruling else result.roll
        return Outcome(Called(result.level, number, False), [result.event(what).about(name)])
    level = Level[this.stands_as(answer if answer in LEVEL_CHOICES else "FAILURE", LEVEL_CHOICES)]
    failed_on = malfunction if answer == "malfunction" and not this.ruling else None
    title = f"{name}: {'Malfunction' if failed_on else level.label}"
    tone: Tone = "good" if level >= difficulty else "bad"
    event = Event(title, f"{terms}, as heard.", tone=tone, total=failed_on, weight="working")
    return Outcome(Called(level, failed_on), [event])


def roll_or_hear(
    dice: Dice,
    who: Character,
    what: str,
    difficulty: Difficulty = Difficulty.REGULAR,
    options: Options = DEFAULTS,
) -> Outcome[tuple[Character, Level]]:
    """One of several people rolls. A sheet that is here is rolled and marked; a stand-in is asked."""
    if who.stand_in:
        known = {**who.characteristics, **who.skills, "Luck": who.luck}.get(what)
        called, events = hear_level(dice, who.name, what, known, difficulty)
        return Outcome((who, called.level), events)
    who, (first, *others), rolled = attempt(dice, who, what, difficulty, options=options)
    return Outcome((who, rolled.check.level), [first.about(who.name), *others])
