"""Salvaging parts from the beaten, and making armour of them."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.dice import Dice, Roll
from pyrules.dice.questions import Question
from pyrules.dice.replay import hear_amount, roll_for
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.checks import Check, Level
from pyrules.house.gm.board import Stock
from pyrules.house.gm.fear import SETTLING, SPENT
from pyrules.house.orders import AddArmour, Refit
from pyrules.house.rolls.attempts import attempt, named
from pyrules.house.rolls.sheet_calls import RollAmount
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet import armour
from pyrules.house.sheet.character import Character, Harm, Piece
from pyrules.house.sheet.skills import CRAFT
from pyrules.tables import Span

BUILD_COST, REFIT_COST, WASTE = 100, 50, 50
EASE = 10


class Made(NamedTuple):
    """There is an `owner` only if the work was for somebody other than the crafter."""

    crafter: Character
    stock: Stock
    owner: Character | None = None


def salvage(
    dice: Dice,
    stock: Stock,
    tier: int,
    rules: Rules,
    *,
    advantage: bool = False,
    heard: bool = False,
) -> Outcome[Stock]:
    """One beaten enemy. Here Advantage keeps the higher roll."""
    if tier == 0:
        raise RulesError("Tier 0 enemies wear nothing worth taking.", "tier")
    made, rule = rules.armour(tier), "house/armour#salvage"
    call = RollAmount("2D100kh1" if advantage else "1D100", "parts salvaged")
    if heard:
        how = "twice, and keeps the higher" if advantage else "once"
        text = f"A player rolls 1D100 {how}. What did they get?"
        question = Question("parts", text, Span(1, 100), call=call)
        found = Roll(hear_amount(dice, question, call.label), (), "", "")
    else:
        found = roll_for(dice, call.label, call.dice)
    stock = stock.adding(tier, found.total)
    text = f"The party has {stock.of(tier)}% towards {made.name.lower()}."
    return Outcome(
        stock, [Event(f"{found.total}% of Tier {tier} parts", text, rule, found.dice, "good")]
    )


def terms_for(tier: int, experience: str, rules: Rules) -> Terms:
    return Terms(*rules.armour(tier).craft, experience=experience)


def craft(
    dice: Dice,
    who: Character,
    stock: Stock,
    tier: int,
    against: Harm,
    rules: Rules,
    experience: str = "",
    owner: Character | None = None,
) -> Outcome[Made]:
    """Every level to spare takes 10 off the DEX penalty."""
    report = EventList()
    who, stock, result = report.follow(_work(dice, who, stock, tier, BUILD_COST, experience, rules))
    wearer = owner or who
    if result.passed:
        eased = EASE * (result.level - result.difficulty)
        if wearer.stand_in:
            order = AddArmour(rules.armour(tier).name, tier, against, eased)
            report.append(order.event(wearer.name, "house/armour#craft"))
        else:
            wearer = report.follow(armour.acquire(wearer, tier, against, eased, rules))
    return report.end(Made(who, stock, wearer) if owner else Made(wearer, stock))


def piece_to_refit(who: Character, tier: int, against: Harm, rules: Rules) -> Piece:
    """The wearer's piece of this kind that most needs a refit. A stand-in is taken to have one."""
    if who.stand_in:
        return Piece(0, tier, against)
    pieces = [piece for piece in who.armour if (piece.tier, piece.against) == (tier, against)]
    if not pieces:
        name = rules.armour(tier).name.lower()
        raise RulesError(f"{who.name} has no {name} against {against} damage.")
    return max(pieces, key=lambda piece: (armour.penalty(piece, rules) > 0, piece.worn))


def refit(
    dice: Dice,
    who: Character,
    stock: Stock,
    piece: Piece,
    rules: Rules,
    experience: str = "",
    owner: Character | None = None,
) -> Outcome[Made]:
    if not armour.penalty(piece, rules):
        raise RulesError("That piece has no DEX penalty left to take off.")
    report, rule = EventList(), "house/armour#refit"
    who, stock, result = report.follow(
        _work(dice, who, stock, piece.tier, REFIT_COST, experience, rules)
    )
    wearer = owner or who
    if result.passed and wearer.stand_in:
        report.append(Refit(piece.tier, piece.against, EASE).event(wearer.name, rule))
    elif result.passed:
        wearer = report.follow(ease(wearer, piece, EASE, rules))
    return report.end(Made(who, stock, wearer) if owner else Made(wearer, stock))


def ease(who: Character, piece: Piece, by: int, rules: Rules) -> Outcome[Character]:
    """What a refit does when it succeeds."""
    piece = replace(piece, eased=piece.eased + by)
    text = f"The DEX penalty is now {armour.penalty(piece, rules)}."
    event = Event(f"Refitted for {who.name}", text, "house/armour#refit", tone="good")
    return Outcome(armour.with_piece(who, piece), [event])


def _work(
    dice: Dice, who: Character, stock: Stock, tier: int, cost: int, experience: str, rules: Rules
) -> Outcome[tuple[Character, Stock, Check]]:
    terms, paid, report = terms_for(tier, experience, rules), stock.adding(tier, -cost), EventList()
    who, result = report.follow(named(attempt(dice, who, CRAFT, rules, terms)))
    title = "No parts are lost"
    if result.passed:
        stock, title = paid, f"{cost}% of parts used"
    elif result.level is Level.FEAR:
        text = "The roll brings Fear. Bank it, or spend it on a critical failure?"
        choices = {"bank": "Bank it", SPENT: "Spend it"}
        if dice.ask(Question(SETTLING, text, choices, "game master")) == SPENT:
            stock, title = stock.adding(tier, -WASTE), f"Critical failure: {WASTE}% of parts wasted"
    text = f"{stock.of(tier)}% of Tier {tier} is left."
    return report.end((who, stock, result), Event(title, text, "house/armour#craft"))
