"""Harm that comes from no weapon: falls, fire, suffocation and poison."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.coc.health.wounds import die, take_damage
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.checks import Difficulty, Level
from pyrules.coc.rolls.luck import own_check
from pyrules.coc.sheet.character import Character
from pyrules.dice import Dice
from pyrules.dice.questions import ANY_AMOUNT
from pyrules.dice.replay import roll_for
from pyrules.events import Event, EventList, Outcome
from pyrules.tables import Origin, Table


class Harm(NamedTuple):
    grade: str
    damage: str
    examples: str


_COLUMNS = {"Grade": "grade", "Damage": "damage", "Such as": "examples"}

OTHER_DAMAGE = Table(
    "coc/other-damage",
    "Other damage",
    Origin.BASE_GAME,
    _COLUMNS,
    (
        Harm("Minor", "1D3", "a kick; each ten feet fallen onto soft ground"),
        Harm("Moderate", "1D6", "a burning torch; each ten feet onto grass; a round of drowning"),
        Harm("Severe", "1D10", "a flamethrower; each ten feet onto concrete"),
        Harm("Deadly", "2D10", "a car at thirty miles an hour; a blast close by"),
        Harm("Terminal", "4D10", "a speeding car"),
        Harm("Splat", "8D10", "a train; a head-on crash at speed"),
    ),
)

POISONS = Table(
    "coc/poisons",
    "Poisons",
    Origin.BASE_GAME,
    _COLUMNS,
    (
        Harm("Very mild", "0", "chloroform (acts in a round; an hour's sleep)"),
        Harm("Mild", "1D10", "black widow (2–8 hours), amanita (6–24 hours)"),
        Harm("Strong", "2D10", "rattlesnake"),
        Harm(
            "Lethal",
            "4D10",
            "curare (a round), cyanide (1–15 minutes), strychnine (10–20 minutes), "
            "cobra (15–60 minutes), arsenic (up to a day), belladonna (2–48 hours)",
        ),
    ),
)


def suffer(
    dice: Dice, who: Character, damage: str, options: Options = DEFAULTS, *, armour: bool = True
) -> Outcome[Character]:
    """Take a number, or dice, as one blow."""
    rolled = roll_for(dice, "damage", damage, span=ANY_AMOUNT)
    who, (blow, *after) = take_damage(dice, who, rolled.total, options, armour=armour)
    if rolled.dice:
        text = f"{rolled.text} comes to {rolled.total}. {blow.text}"
        blow = replace(blow, text=text, dice=rolled.dice)
    return Outcome(who, [blow, *after])


def poison(
    dice: Dice,
    who: Character,
    grade: str,
    options: Options = DEFAULTS,
    *,
    waive_critical: bool = False,
) -> Outcome[Character]:
    """An Extreme CON roll lessens it. The Keeper may `waive_critical`, so that a 01 shrugs it off."""
    rule = "coc/wounds#poison"
    who.require_alive()
    dose = POISONS.row(grade)
    report = EventList()
    who, result = report.follow(
        own_check(
            dice, who, "CON", options, Difficulty.EXTREME, purpose="against poison", rule=rule
        )
    )
    if result.level is Level.CRITICAL and waive_critical:
        return report.end(who, Event("The poison does nothing", rule=rule, tone="great"))
    if result.passed and options.poison == "milder":
        dose = POISONS.rows[max(0, POISONS.rows.index(dose) - 1)]
    rolled = roll_for(dice, "poison damage", dose.damage, span=ANY_AMOUNT)
    halved = result.passed and options.poison == "halved"
    text = f"{dose.damage} damage{', halved' if halved else ''}. The Keeper describes the symptoms."
    report.append(Event(f"It acts as a {dose.grade.lower()} poison", text, rule, rolled.dice))
    after = take_damage(dice, who, rolled.total // (2 if halved else 1), options, armour=False)
    return after._replace(events=[*report, *after.events])


def suffocate(
    dice: Dice,
    who: Character,
    grade: str = "Moderate",
    exerting: bool = False,
    options: Options = DEFAULTS,
) -> Outcome[Character]:
    """A round without air. After the first failed CON roll, every round hurts, and 0 HP kills."""
    rule = "coc/wounds#suffocation"
    who.require_alive()
    report = EventList()
    if not who.body.suffocating:
        difficulty = Difficulty.HARD if exerting else Difficulty.REGULAR
        who, result = report.follow(
            own_check(
                dice, who, "CON", options, difficulty, purpose="to hold their breath", rule=rule
            )
        )
        if result.passed:
            return report.end(who)
    rolled = roll_for(dice, "damage", OTHER_DAMAGE.row(grade).damage, span=ANY_AMOUNT)
    report.append(
        Event("Suffocating", "Every round hurts now, until there is air.", rule, rolled.dice, "bad")
    )
    who = who.with_body(suffocating=True)
    if rolled.total >= who.hp:
        return report.end(
            die(who), Event("Dead", f"{rolled.total} damage, and 0 HP kills.", rule, tone="dire")
        )
    who, events = take_damage(dice, who, rolled.total, options, armour=False)
    return report.end(who, *events)


def breathe(who: Character) -> Outcome[Character]:
    event = Event("Air at last", rule="coc/wounds#suffocation", tone="good")
    return Outcome(who.with_body(suffocating=False), [event])
