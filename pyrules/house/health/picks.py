"""What a character may pick at a rest, and what each pick gives."""

from dataclasses import replace
from typing import Literal

from pyrules.dice import Dice, Roll
from pyrules.dice.replay import roll_for
from pyrules.dice.rolling import limits
from pyrules.events import Event, Outcome
from pyrules.house.health import wounds
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.tables import ALL, RESTS, SETTLE, TEND, TEND_HARDCORE, WORK, Pick

Length = Literal["short", "long"]
PICKS = {"short": 1, "long": 2}
TENDED, TEND_ALLY = "tended", "Tend an ally"

_RULE = "house/rests#picks"


def menu(length: Length, rules: Rules) -> dict[str, str]:
    """The picks that give something on a rest of this length, each with what it gives."""
    others = [name for name in rules.rows(RESTS) if name not in (TEND, TEND_HARDCORE)]
    offered = {}
    for name in (TEND, TEND_ALLY, *others):
        row = _row(name, rules)
        size = getattr(row, length)
        if (size == ALL or limits(size).high) and (name != SETTLE or rules.tracks_stress):
            unit = "roll" if (row.gives, size) == ("Rolls", "1") else row.gives
            offered[name] = f"{size} {unit}"
    return offered


def untendable(who: Character, rules: Rules) -> str:
    """Why tending would do them no good, if there is a reason."""
    if who.body.dead or who.body.dying:
        return f"{who.name} is {who.conditions[0].lower()}."
    if who.body.major_wound:
        return f"{who.name} has a major wound, which no rest heals."
    if rules.hardcore and TENDED in who.today:
        return "In hardcore play, wounds are tended once a rest."
    return ""


def would_help(who: Character, name: str, rules: Rules) -> bool:
    """Whether this pick would raise a number on their own sheet."""
    if name in (WORK, TEND_ALLY) or (name == TEND and untendable(who, rules)):
        return False
    pool = _row(name, rules).gives
    return who.value(pool) < who.most(pool)


def take(dice: Dice, who: Character, name: str, length: Length, rules: Rules) -> Outcome[Character]:
    if name == TEND_ALLY:
        return Outcome(who, [Event(name, "They tick “An ally tends me” as they rest.", _RULE)])
    if name == WORK:
        text = f"{menu(length, rules)[name]} to craft, refit, brew or search for herbs."
        return Outcome(who, [Event(name, text.capitalize(), _RULE)])
    if name == TEND and (reason := untendable(who, rules)):
        return Outcome(who, [Event("Tending does no good", reason, _RULE)])
    row = _row(name, rules)
    size = getattr(row, length)
    everything = Roll(who.most(row.gives), (), size, "")
    label = f"{who.name}: {name.lower()}"
    gain = everything if size == ALL else roll_for(dice, name.lower(), size, label=label)
    if name == TEND:
        who = replace(who, today=(*who.today, TENDED)) if rules.hardcore else who
        return wounds.regain(who, gain, _RULE)
    after = who.gaining(row.gives, gain.total)
    text = f"{row.gives} goes from {who.value(row.gives)} to {after.value(row.gives)}."
    return Outcome(after, [Event(name, text, _RULE, gain.dice, "good")])


def _row(name: str, rules: Rules) -> Pick:
    tending = TEND_HARDCORE if rules.hardcore else TEND
    return rules.row(RESTS, tending if name in (TEND, TEND_ALLY) else name)
