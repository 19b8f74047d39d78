"""Carrying out a board's order on the player's own sheet."""

from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Event, Order, Outcome
from pyrules.house import orders
from pyrules.house.gm import crafting
from pyrules.house.health import by_hand, stress, wounds
from pyrules.house.rolls.attempts import hearten
from pyrules.house.rules import Rules
from pyrules.house.sheet import armour
from pyrules.house.sheet.character import POOLS, Character


def carry_out(dice: Dice, who: Character, order: Order, rules: Rules) -> Outcome[Character]:
    match order:
        case orders.TakeDamage(amount, harm, stayed_conscious):
            return wounds.hurt(dice, who, amount, harm, rules, stayed_conscious)
        case orders.Become(state):
            return _become(who, state)
        case orders.Adjust(pool, by) if pool in POOLS:
            return by_hand.adjust(who, pool, by)
        case orders.Spend() if order.pool in POOLS:
            return _spend(who, order)
        case orders.TakeHeart():
            return hearten(dice, who, rules)
        case orders.CheckStress():
            return stress.stress_check(dice, who, rules)
        case orders.LoseStress(amount, shock):
            return stress.lose(dice, who, amount, shock)
        case orders.AddArmour(_, tier, against, eased):
            return armour.acquire(who, tier, against, eased, rules)
        case orders.Refit(tier, against, eased):
            piece = crafting.piece_to_refit(who, tier, against, rules)
            return crafting.ease(who, piece, eased, rules)
    raise RulesError("This sheet has no place for that.")


def _become(who: Character, state: str) -> Outcome[Character]:
    """Their own phone may have got there first, and then nothing changes."""
    if state == "dead":
        if not (who.body.dying or who.body.dead):
            raise RulesError(f"{who.name} is not dying on this sheet. Ask the GM which is right.")
        return wounds.die(who, "No help came in time.")
    if state == "stable" and who.is_dying:
        return wounds.rouse(who)
    return wounds.come_round(who)


def _spend(who: Character, order: orders.Spend) -> Outcome[Character]:
    """The roll that it bought has been made, so it takes whatever they have."""
    left = max(0, who.value(order.pool) - order.cost)
    title = f"{who.value(order.pool) - left} {order.pool} spent, {left} left"
    event = Event(title, order.reason, "house/hope#experiences")
    return Outcome(who.with_value(order.pool, left), [event])
