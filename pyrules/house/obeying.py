"""Carrying out a board's order on the player's own sheet."""

from pyrules.dice import Dice
from pyrules.dice.questions import Question
from pyrules.errors import RulesError
from pyrules.events import Event, Order, Outcome
from pyrules.house import orders
from pyrules.house.gm import crafting
from pyrules.house.health import by_hand, stress, wounds
from pyrules.house.rolls.attempts import hearten
from pyrules.house.rules import Rules
from pyrules.house.sheet import armour
from pyrules.house.sheet.character import POOLS, Character

_ALREADY = "It is on your sheet already."


def carry_out(dice: Dice, who: Character, order: Order, rules: Rules) -> Outcome[Character]:
    """An order is never refused, since those behind it would wait for ever.

    One that follows from a roll which the GM only heard asks first: the player may have made that
    roll on this sheet.
    """
    match order:
        case orders.TakeDamage(amount, harm, stayed_conscious) if not who.body.dead:
            return wounds.hurt(dice, who, amount, harm, rules, stayed_conscious)
        case orders.Become():
            return _become(who, order)
        case orders.Adjust() if order.pool in POOLS:
            return _adjust(dice, who, order)
        case orders.Spend() if order.pool in POOLS:
            return _spend(dice, who, order)
        case orders.TakeHeart() if not who.body.dead:
            return _take_heart(dice, who, order, rules)
        case orders.CheckStress() if who.is_awake and rules.tracks_stress:
            return _check_stress(dice, who, order, rules)
        case orders.LoseStress(amount, shock) if not who.body.dead:
            return stress.lose(dice, who, amount, shock)
        case orders.AddArmour(_, tier, against, eased):
            return armour.acquire(who, tier, against, eased, rules)
        case orders.Refit():
            return _refit(who, order, rules)
    return _passed_over(who, order, _condition(who))


def _become(who: Character, order: orders.Become) -> Outcome[Character]:
    if who.body.dead:
        return _passed_over(who, order, _condition(who))
    if order.state == "dead":
        return wounds.die(who, "No help came in time.")
    if order.state == "stable" and who.is_dying:
        return wounds.rouse(who)
    after, events = wounds.come_round(who)
    return Outcome(after, events) if events else _passed_over(who, order, _condition(who))


def _adjust(dice: Dice, who: Character, order: orders.Adjust) -> Outcome[Character]:
    """The GM may only have been copying a change that the player called out."""
    pool, has, wanted = order.pool, who.value(order.pool), order.was + order.by
    text = f"The GM changed your {pool} from {order.was} to {wanted}, but your sheet has {has}."
    by = max(-has, min(order.by, max(0, who.most(pool) - has)))
    if has == wanted or not by:
        return _passed_over(who, order, f"Your sheet has {has}.")
    if has == order.was or _is_owed(dice, text, f"Make it {has + by}", f"Keep {has}"):
        return by_hand.adjust(who, pool, by)
    return _passed_over(who, order, f"You keep {has}.")


def _spend(dice: Dice, who: Character, order: orders.Spend) -> Outcome[Character]:
    price, left = f"{order.cost} {order.pool}", max(0, who.value(order.pool) - order.cost)
    if not _is_owed(dice, f"The GM heard you spend {price}. {order.reason}", "Pay it"):
        return _passed_over(who, order, _ALREADY)
    event = Event(f"{price} spent, {left} left", order.reason, "house/hope#experiences")
    return Outcome(who.with_value(order.pool, left), [event])


def _take_heart(dice: Dice, who: Character, order: Order, rules: Rules) -> Outcome[Character]:
    if _is_owed(dice, "The GM heard a Critical, which gives 1 Hope.", "Take it"):
        return hearten(dice, who, rules)
    return _passed_over(who, order, _ALREADY)


def _check_stress(dice: Dice, who: Character, order: Order, rules: Rules) -> Outcome[Character]:
    if _is_owed(dice, "The GM calls for a Stress check.", "Roll it", "I have rolled it"):
        return stress.stress_check(dice, who, rules)
    return _passed_over(who, order, _ALREADY)


def _refit(who: Character, order: orders.Refit, rules: Rules) -> Outcome[Character]:
    try:
        piece = crafting.piece_to_refit(who, order.tier, order.against, rules)
    except RulesError as refusal:
        return _passed_over(who, order, str(refusal))
    return crafting.ease(who, piece, order.eased, rules)


def _is_owed(dice: Dice, text: str, owed: str, done: str = "It is on my sheet already") -> bool:
    return dice.ask(Question("owed", text, {"owed": owed, "done": done})) == "owed"


def _condition(who: Character) -> str:
    return f"{who.name} is {next(iter(who.conditions), 'awake').lower()}."


def _passed_over(who: Character, order: Order, reason: str) -> Outcome[Character]:
    return Outcome(who, [Event("Nothing to change", f"The GM sent “{order.words()[0]}”. {reason}")])
