"""Rolling what a board has asked for, on the player's own sheet."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.dice import Dice, Roll
from pyrules.dice.replay import roll_for
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.checks import Level
from pyrules.house.rolls import attacks
from pyrules.house.rolls.attempts import attempt, foresee, invoke
from pyrules.house.rolls.sheet_calls import RollAmount, RollDamage, RollSkill, Sent
from pyrules.house.rolls.terms import Prospect, Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Carried, Character
from pyrules.house.tables import Weapon


class Answered(NamedTuple):
    """An attack that hits has its `damage` rolled with it, as it would be from the sheet."""

    who: Character
    sent: Sent
    damage: int | None = None


def foresee_call(who: Character, call: RollSkill, experience: str, rules: Rules) -> Prospect:
    """The roll that `roll_skill` would make, or its refusal."""
    if experience:
        invoke(who, experience, rules)
    return foresee(who, who.spelling(call.skill), _terms(call, experience), rules)


def roll_skill(
    dice: Dice, who: Character, call: RollSkill, experience: str, rules: Rules
) -> Outcome[Answered]:
    terms, report, paid = _terms(call, experience), EventList(), EventList()
    if experience:
        who = paid.follow(invoke(who, experience, rules))
    if _has(who, call.weapon):
        who, result = report.follow(attacks.roll_to_hit(dice, who, call.weapon, terms, rules))
    else:
        who, result = report.follow(attempt(dice, who, who.spelling(call.skill), rules, terms))
    report.extend(paid)
    sent = Sent(result.level, result.roll, bool(experience))
    if not (call.weapon and result.passed):
        return report.end(Answered(who, sent))
    blow = RollDamage(call.weapon, result.level is Level.CRITICAL)
    return report.end(Answered(who, sent, report.follow(roll_damage(dice, who, blow, rules))))


def roll_damage(dice: Dice, who: Character, call: RollDamage, rules: Rules) -> Outcome[int]:
    damage = attacks.deal(dice, who, weapon_of(who, call.weapon, rules), call.critical)
    text = f"{call.weapon}, {damage.text}, before the enemy's DR."
    return _told(damage, Event(f"{damage.total} damage", text, "house/combat#attack"))


def roll_amount(dice: Dice, call: RollAmount) -> Outcome[int]:
    rolled = roll_for(dice, call.label, call.dice)
    rolled = rolled._replace(total=max(0, rolled.total))
    return _told(rolled, Event(f"{rolled.total} {call.label}", f"{call.dice}."))


def weapon_of(who: Character, name: str, rules: Rules) -> Weapon:
    """The GM may name one that has been picked up, and is not on the sheet."""
    return attacks.weapon(attacks.carried(who, name) if _has(who, name) else Carried(name), rules)


def is_empty(who: Character, name: str, rules: Rules) -> bool:
    return _has(who, name) and attacks.must_reload(who, name, rules)


def _has(who: Character, weapon: str) -> bool:
    return any(each.name == weapon for each in who.weapons)


def _terms(call: RollSkill, experience: str) -> Terms:
    if not experience:
        return call.terms
    if call.invoked is None:
        raise RulesError("This roll cannot be made any easier, so keep your Hope.", "experience")
    return call.invoked


def _told(rolled: Roll, event: Event) -> Outcome[int]:
    return Outcome(rolled.total, [replace(event, dice=rolled.dice, tone="good")])
