"""Rolls by people whose dice are across the table."""

from pyrules.coc.attempts import attempt
from pyrules.coc.character import Character
from pyrules.coc.checks import Difficulty, Level, check, extra_dice
from pyrules.dice import Dice
from pyrules.events import Event, Outcome, Tone

ROLL_FOR_THEM = "Roll for them"
MALFUNCTION = "Malfunction"

_LEVELS = {level.label: level for level in reversed(Level)}


def hear_level(
    dice: Dice,
    name: str,
    what: str,
    skill: int | None = None,
    difficulty: Difficulty = Difficulty.REGULAR,
    bonus: int = 0,
    malfunction: int | None = None,
) -> Outcome[Level]:
    """Ask how `name` did. If their `skill` is known, the answer may be to roll for them.

    With a gun's `malfunction` number, the answer may be that they rolled it: a failure with that total.
    """
    terms = f"{difficulty.label} {what}" if difficulty > Difficulty.REGULAR else what
    terms += f" with {extra_dice(bonus)}" if bonus else ""
    choices = [*_LEVELS, *[MALFUNCTION] * bool(malfunction), *[ROLL_FOR_THEM] * (skill is not None)]
    answer = dice.hear(f"{name} rolls {terms}. What did they get?", choices)
    if skill is not None and answer == ROLL_FOR_THEM:
        result = check(dice, skill, difficulty, bonus, label=f"{name}'s {what}")
        return Outcome(result.level, [result.event(f"{name}'s {what}")])
    if answer == MALFUNCTION:
        event = Event(f"{name}: {answer}", f"{terms}, as heard.", tone="bad", total=malfunction)
        return Outcome(Level.FAILURE, [event])
    tone: Tone = "good" if _LEVELS[answer] >= difficulty else "bad"
    return Outcome(_LEVELS[answer], [Event(f"{name}: {answer}", f"{terms}, as heard.", tone=tone)])


def roll_or_hear(
    dice: Dice,
    who: Character,
    what: str,
    difficulty: Difficulty = Difficulty.REGULAR,
    bonus: int = 0,
) -> Outcome[tuple[Character, Level]]:
    """One of several people rolls. A sheet that is here is rolled and marked; a stand-in is asked."""
    if who.stand_in:
        known = {**who.characteristics, **who.skills, "Luck": who.luck}.get(what)
        level, events = hear_level(dice, who.name, what, known, difficulty, bonus)
        return Outcome((who, level), events)
    who, (first, *others), rolled = attempt(dice, who, what, difficulty, bonus)
    assert rolled is not None
    return Outcome((who, rolled.check.level), [first.about(who.name), *others])
