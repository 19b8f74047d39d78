"""Rolls by people whose dice are across the table."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import attempt
from pyrules.coc.rolls.checks import LEVEL_CHOICES, Difficulty, Level, as_ruled, check
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet_calls import MALFUNCTION, RollCheck, ask_sheet, unopposed
from pyrules.dice import Dice
from pyrules.dice.questions import ROLL_FOR_THEM, Question
from pyrules.dice.replay import open_roll
from pyrules.events import Event, Outcome, Tone


class Called(NamedTuple):
    """`number` is what the dice showed, so far as that is known. It was `heard`, or rolled for them.

    One that was `sent` came from their own sheet, at a live table.
    """

    level: Level
    number: int | None = None
    heard: bool = True
    sent: bool = False


def hear_level(
    dice: Dice, name: str, what: str, skill: int | None, call: RollCheck, note: str = ""
) -> Outcome[Called]:
    """Ask how `name` did. If their `skill` is known, the answer may be to roll for them.

    With a gun's `malfunction` number, the answer may be that they rolled it.
    """
    difficulty, bonus, malfunction = call.difficulty, call.bonus, call.malfunction
    this = open_roll(dice, what, f"{name}'s {what}")
    terms = replace(call, name=what, purpose=note).terms
    choices = dict(LEVEL_CHOICES)
    if malfunction:
        choices[MALFUNCTION] = "Malfunction"
    if skill is not None:
        choices[ROLL_FOR_THEM] = "Roll for them"
    text = f"{name} rolls {terms}. What did they get?"
    answer, sent = ask_sheet(this, Question(what, text, choices, call=call))
    if skill is not None and answer == ROLL_FOR_THEM:
        result = as_ruled(this, check(this, skill, difficulty, bonus, label=this.label))
        number = None if this.ruling else result.roll
        return Outcome(Called(result.level, number, False), [result.event(what).about(name)])
    level = Level[this.stands_as(answer if answer in LEVEL_CHOICES else "FAILURE", LEVEL_CHOICES)]
    failed_on = malfunction if answer == MALFUNCTION and not this.ruling else None
    title = f"{name}: {'Malfunction' if failed_on else level.label}"
    tone: Tone = "good" if level >= difficulty else "bad"
    text = f"{terms}, {'from their own sheet' if sent else 'as heard'}."
    event = Event(title, text, tone=tone, total=failed_on, weight="working")
    return Outcome(Called(level, failed_on, sent=sent), [event])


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
        called, events = hear_level(dice, who.name, what, known, unopposed(what, difficulty))
        return Outcome((who, called.level), events)
    who, (first, *others), rolled = attempt(dice, who, what, difficulty, options=options)
    return Outcome((who, rolled.check.level), [first.about(who.name), *others])
