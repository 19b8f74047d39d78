"""Salvaging parts from the beaten, and making armour of them."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.dice import Dice, roll
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome, Story
from pyrules.house import armour
from pyrules.house.attempts import attempt, named
from pyrules.house.board import Stock
from pyrules.house.character import Character, Harm, Piece
from pyrules.house.rolls import Check, Level
from pyrules.house.rules import Rules
from pyrules.house.skills import CRAFT
from pyrules.house.terms import Terms

BUILD_COST, REFIT_COST, WASTE = 100, 50, 50
EASE = 10
BANKED, SPENT = "Banked", "Spent"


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
    if heard:
        how = "twice, and keeps the higher" if advantage else "once"
        found = roll(
            dice, dice.hear(f"A player rolls 1D100 {how}. What did they get?", range(1, 101))
        )
    else:
        found = roll(dice, "2D100kh1" if advantage else "1D100", label="parts salvaged")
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
    story = Story()
    who, stock, result = story.follow(_work(dice, who, stock, tier, BUILD_COST, experience, rules))
    wearer = owner or who
    if result.passed:
        eased = EASE * (result.level - result.difficulty)
        if wearer.stand_in:
            title = f"Tell {wearer.name}: add {rules.armour(tier).name.lower()}"
            text = f"Against {against} damage, with {eased} off its DEX penalty."
            story.append(Event(title, text, "house/armour#craft", tone="good"))
        else:
            wearer = story.follow(armour.acquire(wearer, tier, against, eased, rules))
    return story.end(Made(who, stock, wearer) if owner else Made(wearer, stock))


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
    story, rule = Story(), "house/armour#refit"
    who, stock, result = story.follow(
        _work(dice, who, stock, piece.tier, REFIT_COST, experience, rules)
    )
    wearer = owner or who
    if result.passed and wearer.stand_in:
        title = f"Tell {wearer.name}: {EASE} more off the DEX penalty"
        story.append(Event(title, "", rule, tone="good"))
    elif result.passed:
        piece = replace(piece, eased=piece.eased + EASE)
        wearer = armour.with_piece(wearer, piece)
        text = f"The DEX penalty is now {armour.penalty(piece, rules)}."
        story.append(Event(f"Refitted for {wearer.name}", text, rule, tone="good"))
    return story.end(Made(who, stock, wearer) if owner else Made(wearer, stock))


def _work(
    dice: Dice, who: Character, stock: Stock, tier: int, cost: int, experience: str, rules: Rules
) -> Outcome[tuple[Character, Stock, Check]]:
    who.require_awake()
    terms, paid, story = terms_for(tier, experience, rules), stock.adding(tier, -cost), Story()
    who, result = story.follow(named(attempt(dice, who, CRAFT, rules, terms)))
    title = "No parts are lost"
    if result.passed:
        stock, title = paid, f"{cost}% of parts used"
    elif result.level is Level.FEAR:
        question = "Fear! Is it banked, or does the GM spend it on a critical failure?"
        if dice.hear(question, [BANKED, SPENT]) == SPENT:
            stock, title = stock.adding(tier, -WASTE), f"Critical failure: {WASTE}% of parts wasted"
    text = f"{stock.of(tier)}% of Tier {tier} is left."
    return story.end((who, stock, result), Event(title, text, "house/armour#craft"))
