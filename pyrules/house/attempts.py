"""A roll by a player, on this device or across the table, and a roll by an enemy."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.dice import Dice, Roll, roll
from pyrules.dice.rolling import limits
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome, Story
from pyrules.house.character import CHARACTERISTICS, Character
from pyrules.house.rolls import Check, Difficulty, Edge, Level, Need, check
from pyrules.house.rules import Rules
from pyrules.house.skills import CREDIT_RATING, MYTHOS
from pyrules.house.tables import INVOKE, REROLL
from pyrules.house.takes import settle
from pyrules.house.terms import Prospect, Terms, prospect

ROLL_FOR_THEM = "Roll for them"
PLAINLY = Terms()

_LEVELS = {level.label: level for level in reversed(Level)}


class Rolled(NamedTuple):
    who: Character
    check: Check


def attempt(
    dice: Dice, who: Character, name: str, rules: Rules, terms: Terms = PLAINLY
) -> Outcome[Rolled]:
    """Roll a skill or a characteristic. Hope and Fear come from the roll that finally stands."""
    who.require_alive()
    odds, label, notes = prospect(who, name, terms, rules), f"{who.name}'s {name}", Story()
    if terms.experience:
        who = notes.follow(_invoke(who, terms.experience, rules))
    if who.stand_in:
        first = _hear(dice, who, name, odds, bool(terms.experience))
    else:
        first = check(dice, odds.skill, odds.difficulty, odds.edge, label=label)
    open_to_luck = not (first.passed or first.level is Level.FEAR or who.stand_in)
    lucky = open_to_luck and who.luck >= rules.price(REROLL).cost
    result, rerolled = settle(dice, first, label, lucky=lucky)
    if rerolled:
        reason = f"The first roll was {first.roll}."
        who = notes.follow(pay(who, REROLL, rules, reason, "house/hope#luck"))
    if result.level is Level.CRITICAL:
        who = notes.follow(_hearten(dice, who, rules))
    if can_grow(name) and name not in who.used and not who.stand_in:
        who = replace(who, used=(*who.used, name))
    event = result.event(name)
    if workings := _workings(odds):
        event = replace(event, text=f"{event.text} ({workings}.)")
    return Outcome(Rolled(who, result), [event, *notes])


def named(outcome: Outcome[Rolled]) -> Outcome[Rolled]:
    """The same attempt, for a result in which several people appear."""
    first, *others = outcome.events
    return Outcome(outcome.state, [first.about(outcome.state.who.name), *others])


def enemy_roll(dice: Dice, name: str, what: str, skill: int, mark: Edge) -> Outcome[Check]:
    """An enemy's roll uses both bands, and brings nobody Hope or Fear."""
    label = f"{name}'s {what}"
    result, _ = settle(dice, check(dice, skill, edge=mark, label=label), label, player=False)
    return Outcome(result, [result.event(what, player=False).about(name)])


def amount(dice: Dice, result: Check, text: str, label: str, db: str = "0") -> Roll:
    """Roll what follows from `result`. If that was heard, this is heard too."""
    if not result.heard:
        return roll(dice, text, db, label=label)
    low, high = limits(text, db)
    answer = dice.hear(
        f"They roll {text} for {label}. What did they get?", range(max(0, low), high + 1)
    )
    return Roll(int(answer), (), text, label)


def pay(who: Character, purchase: str, rules: Rules, text: str, rule: str) -> Outcome[Character]:
    """Spend Hope or Luck. A stand-in's are on their own phone, so they are told to."""
    price = rules.price(purchase)
    if who.stand_in:
        return Outcome(who, [Event(f"Tell {who.name}: spend {price.label}", text, rule)])
    left = who.value(price.pool) - price.cost
    if left < 0:
        raise RulesError(f"That costs {price.label}, and {who.name} has {who.value(price.pool)}.")
    event = Event(f"{price.label} spent, {left} left", text, rule)
    return Outcome(who.with_value(price.pool, left), [event])


def can_grow(name: str) -> bool:
    return name not in (*CHARACTERISTICS, "Luck", CREDIT_RATING, MYTHOS)


def _invoke(who: Character, experience: str, rules: Rules) -> Outcome[Character]:
    if experience not in who.experiences and not who.stand_in:
        raise RulesError(f"“{experience}” is not one of {who.name}'s Experiences.", "experience")
    return pay(who, INVOKE, rules, f"For “{experience}”.", "house/hope#experiences")


def _hear(dice: Dice, who: Character, name: str, odds: Prospect, invoked: bool) -> Check:
    need = Need(odds.difficulty, odds.edge)
    terms = [need.label] * (need != Need(Difficulty.REGULAR)) + list(odds.changes)
    terms += ["the Experience is counted"] * invoked
    asked = f"{name} ({', '.join(terms)})" if terms else name
    choices = [*_LEVELS, ROLL_FOR_THEM] if who.knows(name) else [*_LEVELS]
    answer = dice.hear(f"{who.name} rolls {asked}. What did they get?", choices)
    if answer == ROLL_FOR_THEM:
        return check(dice, odds.skill, *need, label=f"{who.name}'s {name}")
    return Check(odds.skill, *need, (), _LEVELS[answer])


def _hearten(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    rule = "house/rolls#critical"
    if who.stand_in:
        text = "They also regain 1D10 Stress." if rules.tracks_stress else ""
        return Outcome(who, [Event(f"Tell {who.name}: 1 Hope, if not yet taken", text, rule)])
    after = who.gaining("Hope", 1)
    title = f"Hope rises to {after.hope}" if after.hope > who.hope else "Hope is already full"
    if not rules.tracks_stress:
        return Outcome(after, [Event(title, "", rule, tone="good")])
    relief = roll(dice, "1D10", label="Stress regained")
    after = after.gaining("Stress", relief.total)
    text = f"Stress goes from {who.stress} to {after.stress}."
    return Outcome(after, [Event(title, text, rule, relief.dice, "good")])


def _workings(odds: Prospect) -> str:
    parts = list(odds.changes)
    if odds.steps:
        start, end = odds.steps[0].tier, odds.steps[-1].tier
        parts.insert(0, f"Tier {start}" if start == end else f"Tier {start}, walked to {end}")
    text = "; ".join(parts)
    return text[:1].upper() + text[1:]
