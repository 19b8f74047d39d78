"""A player's own sheet answers the Keeper's call. Only its Luck and its marks can change."""

from fractions import Fraction
from typing import NamedTuple

from pyrules.coc.combat.attacks import roll_damage
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import grow_power, mark
from pyrules.coc.rolls.checks import Level, reach_chance
from pyrules.coc.rolls.luck import own_roll
from pyrules.coc.sanity import insanity
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet_calls import (
    ANY_LOSS,
    MALFUNCTION,
    SENT,
    RollCheck,
    RollDamage,
    RollJam,
    RollSanity,
)
from pyrules.dice import Dice
from pyrules.dice.questions import SheetCall
from pyrules.dice.replay import roll_for
from pyrules.events import Event, EventList, Outcome
from pyrules.wording import counted


class Answered(NamedTuple):
    who: Character
    said: str


def answer(
    dice: Dice, who: Character, call: SheetCall, options: Options = DEFAULTS
) -> Outcome[Answered]:
    if isinstance(call, RollCheck):
        return check(dice, who, call, options)
    if isinstance(call, RollDamage):
        return damage(dice, who, call)
    if isinstance(call, RollSanity):
        return sanity(dice, who, call)
    return jam(dice, who) if isinstance(call, RollJam) else luck(who)


def check(
    dice: Dice, who: Character, call: RollCheck, options: Options = DEFAULTS
) -> Outcome[Answered]:
    rolled, events = own_roll(dice, who, call.name, call.difficulty, call.bonus)
    who, result, needs, report = rolled.who, rolled.check, call.needs, EventList(events)
    if call.malfunction and result.roll + result.luck_spent >= call.malfunction:
        text = f"It fails on {call.malfunction} or more."
        report.headline(
            Event("Malfunction", text, "coc/weapons#malfunction", result.dice, "dire", result.roll)
        )
        return report.end(Answered(who, SENT + MALFUNCTION))
    if needs is not None and result.level >= needs:
        who = report.follow(mark(who, call.name, result))
    elif needs is not None:
        if not call.wasted:
            rolled.offer_luck(lambda level: level >= needs, options)
        if result.passed:
            report.append(Event("Not enough", f"It takes {needs.label} or better.", tone="bad"))
    if call.name == "Luck" and result.level is Level.CRITICAL:
        who = report.follow(grow_power(dice, who))
    return report.end(Answered(who, SENT + result.level.name))


def chance(who: Character, call: RollCheck) -> Fraction:
    """Of reaching what the roll needs, or else of passing it, on a gun that does not fail."""
    needs = max(call.needs or Level.REGULAR, Level(call.difficulty))
    return reach_chance(who.value(call.name), call.difficulty, call.bonus, needs, call.malfunction)


def damage(dice: Dice, who: Character, call: RollDamage) -> Outcome[Answered]:
    total, events = roll_damage(
        dice, call.damage, who.db, extreme=call.extreme, impales=call.impales
    )
    return Outcome(Answered(who, str(total)), events)


def jam(dice: Dice, who: Character) -> Outcome[Answered]:
    time = roll_for(dice, "rounds to clear the jam", "1D6")
    text = f"Clearing it takes {counted(time.total, 'round')} and a roll."
    event = Event("Jammed", text, "coc/weapons#malfunction", time.dice, "dire")
    return Outcome(Answered(who, str(time.total)), [event])


def sanity(dice: Dice, who: Character, call: RollSanity) -> Outcome[Answered]:
    if who.mind.bout:
        return Outcome(Answered(who, f"{SENT}0"), [insanity.SHELTERED])
    report = EventList()
    shock = report.follow(insanity.roll_loss(dice, who, insanity.read_loss(call.loss)))
    if shock.amount:
        text = "It comes off your sheet when everybody has rolled."
        title = f"It will cost {shock.amount} Sanity"
        report.append(Event(title, text, "coc/sanity#roll", shock.thrown, "bad"))
    if not shock.passed:
        report.append(insanity.INVOLUNTARY)
    return report.end(Answered(who, f"{SENT}{min(shock.amount, ANY_LOSS.high)}"))


def luck(who: Character) -> Outcome[Answered]:
    held = min(who.luck or 0, 99)
    return Outcome(Answered(who, str(held)), [Event(f"Luck {held}")])
