"""A roll by a player, on this device or across the table, and a roll by an enemy."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from pyrules.dice import Dice, Roll
from pyrules.dice.questions import ROLL_FOR_THEM, Question
from pyrules.dice.replay import OpenRoll, hear_amount, open_roll, roll_for
from pyrules.dice.rolling import limits
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.checks import LEVEL_CHOICES, Check, Difficulty, Edge, Level, Need, check
from pyrules.house.orders import GiveFear, Spend, TakeHeart
from pyrules.house.rolls.sheet_calls import RollAmount, RollSkill, call_for, read_sent
from pyrules.house.rolls.terms import Prospect, Terms, prospect
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import CHARACTERISTICS, Character
from pyrules.house.sheet.skills import CREDIT_RATING, MYTHOS
from pyrules.house.tables import INVOKE, REROLL
from pyrules.tables import Span

PLAINLY = Terms()
_ENEMY_LEVELS = {name: label for name, label in LEVEL_CHOICES.items() if name != Level.FEAR.name}


class Rolled(NamedTuple):
    who: Character
    check: Check


def foresee(who: Character, name: str, terms: Terms, rules: Rules) -> Prospect:
    """The roll that `attempt` would make, or its refusal. The unconscious roll nothing but CON."""
    who.require_alive()
    if name != "CON":
        who.require_awake()
    odds = prospect(who, name, terms, rules)
    if terms.experience:
        invoke(who, terms.experience, rules)
    return odds


def attempt(
    dice: Dice,
    who: Character,
    name: str,
    rules: Rules,
    terms: Terms = PLAINLY,
    *,
    weapon: str = "",
    reason: str = "",
) -> Outcome[Rolled]:
    """Roll a skill or a characteristic. Hope and Fear come from the roll that finally stands.

    A stand-in's phone is told the `reason` for the roll, and any `weapon` that it is made with.
    """
    odds, notes = foresee(who, name, terms, rules), EventList()
    this = open_roll(dice, name, f"{who.name}'s {name}")
    if who.stand_in:
        call = replace(call_for(who, name, terms, rules), weapon=weapon, reason=reason)
        odds, result = notes.follow(_hear(this, who, terms, call, rules))
    else:
        if terms.experience:
            who = notes.follow(invoke(who, terms.experience, rules))
        result = check(this, odds.skill, odds.difficulty, odds.edge, label=this.label)
        who, result = notes.follow(_reroll(this, who, result, rules))
    took_heart = result.sent and result.level is Level.CRITICAL
    result = _as_ruled(this, result, result.level)

    if result.level is Level.CRITICAL and not took_heart:
        who = notes.follow(hearten(dice, who, rules))
    if can_grow(name) and name not in who.used and not who.stand_in:
        who = replace(who, used=(*who.used, name))
    event = result.event(name)
    if result.level is Level.FEAR and not who.stand_in:
        event = replace(event, order=GiveFear(name))
    if workings := _workings(odds):
        event = replace(event, text=f"{event.text} ({workings}.)")
    return Outcome(Rolled(who, result), [event, *notes])


def attempt_regardless(
    dice: Dice, who: Character, name: str, rules: Rules, terms: Terms
) -> Outcome[Rolled]:
    """A roll that the GM allows to somebody who is unconscious."""
    (after, result), events = attempt(dice, who.with_body(unconscious=False), name, rules, terms)
    note = Event("Overruled", f"{who.name} rolled while unconscious.", "house/wounds#damage")
    return Outcome(Rolled(replace(after, body=who.body), result), [*events, note])


def named(outcome: Outcome[Rolled], id: str = "") -> Outcome[Rolled]:
    """The same attempt, for a result in which several people appear."""
    first, *others = (replace(each, concerns=id) for each in outcome.events)
    return Outcome(outcome.state, [first.about(outcome.state.who.name), *others])


def invocable(who: Character) -> tuple[str, ...]:
    """A stand-in may have Experiences that the GM has not heard of."""
    return who.experiences or (("an Experience",) if who.stand_in else ())


def enemy_roll(dice: Dice, name: str, what: str, skill: int, mark: Edge) -> Outcome[Check]:
    """An enemy's roll uses both bands, and brings nobody Hope or Fear."""
    this = open_roll(dice, what, f"{name}'s {what}")
    result = check(this, skill, edge=mark, label=this.label)
    result = _as_ruled(this, result, max(result.level, Level.FAILURE), _ENEMY_LEVELS)

    return Outcome(result, [result.event(what, player=False).about(name)])


def amount(dice: Dice, result: Check, text: str, label: str) -> Roll:
    """Roll what follows from `result`. If that was heard, this is heard too."""
    if not result.heard:
        return roll_for(dice, label, text)
    low, high = limits(text)
    words = f"They roll {text} for {label}. What did they get?"
    question = Question(label, words, Span(max(0, low), high), call=RollAmount(text, label))
    return Roll(hear_amount(dice, question, label), (), text, label)


def pay(who: Character, purchase: str, rules: Rules, text: str, rule: str) -> Outcome[Character]:
    """Spend Hope or Luck. A stand-in's are on their own phone, so they are told to."""
    price = rules.price(purchase)
    if who.stand_in:
        return Outcome(who, [Spend(price.pool, price.cost, text).event(who.name, rule)])
    left = who.value(price.pool) - price.cost
    if left < 0:
        raise RulesError(f"That costs {price.label}, and {who.name} has {who.value(price.pool)}.")
    event = Event(f"{price.label} spent, {left} left", text, rule)
    return Outcome(who.with_value(price.pool, left), [event])


def can_grow(name: str) -> bool:
    return name not in (*CHARACTERISTICS, "Luck", CREDIT_RATING, MYTHOS)


def invoke(who: Character, experience: str, rules: Rules) -> Outcome[Character]:
    if experience not in who.experiences and not who.stand_in:
        raise RulesError(f"“{experience}” is not one of {who.name}'s Experiences.", "experience")
    who, paid = pay(who, INVOKE, rules, f"For “{experience}”.", "house/hope#experiences")
    return Outcome(who, [each if each.order else each.weighing("working") for each in paid])


def _reroll(
    this: OpenRoll, who: Character, first: Check, rules: Rules
) -> Outcome[tuple[Character, Check]]:
    """Luck buys one more try at a plain failure. It cannot take back Fear."""
    if this.luck_spent is None:
        if not (first.passed or first.level is Level.FEAR):
            this.offer_luck(rules.price(REROLL).cost, who.luck)
        return Outcome((who, first), ())
    again = replace(first, faces=this.throw(len(first.faces), 100, f"{this.label}, again"))
    who, paid = pay(who, REROLL, rules, f"The first roll was {first.roll}.", "house/hope#luck")
    return Outcome((who, again), paid)


def _as_ruled(
    this: OpenRoll, result: Check, counts_as: Level, levels: Mapping[str, str] = LEVEL_CHOICES
) -> Check:
    level = Level[this.stands_as(counts_as.name, levels)]
    return replace(result, stated=level) if this.ruling else result


def _hear(
    dice: Dice, who: Character, terms: Terms, call: RollSkill, rules: Rules
) -> Outcome[tuple[Prospect, Check]]:
    """A sheet that rolls for itself decides whether to invoke an Experience, and pays for it."""
    name, odds = call.skill, prospect(who, call.skill, terms, rules)
    asked = f"{_asked(name, odds, terms)} {call.reason}".strip()
    text = f"{who.name} rolls {asked}. What did they get?"
    choices = LEVEL_CHOICES | ({ROLL_FOR_THEM: "Roll for them"} if who.knows(name) else {})
    answer = dice.ask(Question(name, text, choices, call=call))
    if sent := read_sent(answer):
        odds = prospect(who, name, replace(terms, experience="any" if sent.invoked else ""), rules)
        result = Check(odds.skill, odds.difficulty, odds.edge, (), sent.level, sent.roll)
        return Outcome((odds, result), ())
    if answer == ROLL_FOR_THEM:
        result = check(dice, odds.skill, odds.difficulty, odds.edge, label=f"{who.name}'s {name}")
    else:
        result = Check(odds.skill, odds.difficulty, odds.edge, (), Level[answer])
    paid = invoke(who, terms.experience, rules).events if terms.experience else ()
    return Outcome((odds, result), paid)


def _asked(name: str, odds: Prospect, terms: Terms) -> str:
    need = Need(odds.difficulty, odds.edge)
    notes = [] if need == Need(Difficulty.REGULAR) else [need.label]
    notes += odds.changes
    if terms.experience:
        notes.append("the Experience is counted")
    return f"{name} ({', '.join(notes)})" if notes else name


def hearten(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    """What a Critical gives."""
    rule = "house/rolls#critical"
    if who.stand_in:
        return Outcome(who, [TakeHeart(rules.tracks_stress).event(who.name, rule)])
    after = who.gaining("Hope", 1)
    title = f"Hope rises to {after.hope}" if after.hope > who.hope else "Hope is already full"
    if not rules.tracks_stress:
        return Outcome(after, [Event(title, "", rule, tone="good")])
    relief = roll_for(dice, "Stress regained", "1D10")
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
