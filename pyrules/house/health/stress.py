"""Stress: a reserve that falls under strain, and the point at which it breaks."""

from dataclasses import replace
from fractions import Fraction

from pyrules.dice import Dice, Roll
from pyrules.dice.replay import roll_for
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.health.wounds import collapse
from pyrules.house.orders import LoseStress
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.stand_ins import ordered


def costs(face: int, stress: int, rules: Rules) -> bool:
    """Whether a Stress check that shows `face` costs Stress. An equal roll never does."""
    return face > stress if rules.options.stress_check == "above" else face < stress


def risk(who: Character, rules: Rules) -> Fraction:
    """The chance that a Stress check costs Stress."""
    return Fraction(sum(costs(face, who.stress, rules) for face in range(1, 101)), 100)


def stress_check(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    """It is no skill roll: it has no bands, and brings neither Hope nor Fear."""
    who.require_awake()
    if not rules.tracks_stress:
        raise RulesError("Your table does not track Stress.")
    test, rule = roll_for(dice, "the Stress check", "1D100"), "house/stress#check"
    text = f"Rolled {test.total} against Stress {who.stress}."
    if not costs(test.total, who.stress, rules):
        return Outcome(who, [Event("You keep your nerve", text, rule, test.dice, "good")])
    loss = roll_for(dice, "Stress lost", "1D10")
    after, (fall, *others) = lose(dice, who, loss.total)
    events = [replace(fall, text=text, dice=test.dice + loss.dice), *others]
    return ordered(Outcome(after, events), LoseStress(loss.total, who.hp - after.hp or None))


def lose(dice: Dice, who: Character, amount: int, shock: int | None = None) -> Outcome[Character]:
    """`shock` is the HP that breaking would cost, if that has been rolled already."""
    who = replace(who, stress=max(0, who.stress - amount))
    title = f"Stress falls by {amount}, to {who.stress}"
    report = EventList([Event(title, rule="house/stress#check", tone="bad")])
    if not who.stress or (who.stress <= who.threshold and not who.broken):
        rolled = Roll(shock, (), "", "") if shock else roll_for(dice, "HP lost to shock", "1D4")
        who = report.follow(_break(who, rolled))
    return report.end(who)


def _break(who: Character, shock: Roll) -> Outcome[Character]:
    """The shock ignores armour, and is never a major wound."""
    who = replace(who, hp=max(0, who.hp - shock.total), broken=True)
    text = f"Lose {shock.total} HP, leaving {who.hp}. The GM says how you react."
    report = EventList([Event("Breaking point", text, "house/stress#breaking", shock.dice, "dire")])
    return report.end(report.follow(collapse(who)))
