"""Spending and regaining magic points."""

from dataclasses import replace

from pyrules.coc.health.wounds import take_damage
from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.sheet.character import Character
from pyrules.dice import Dice, Roll
from pyrules.events import Event, Outcome


def regeneration(power: int, options: Options = DEFAULTS) -> int:
    """Magic points regained in an hour.

    >>> [regeneration(power) for power in (100, 101, 300, 301)]
    [1, 2, 2, 3]
    """
    step = 200 if options.magic_points == "slow" else 100
    return 1 + max(0, -(-(power - 100) // step))


def regenerate(who: Character, hours: int, options: Options = DEFAULTS) -> Outcome[Character]:
    rate = regeneration(who.characteristics.get("POW", 0), options)
    mp = max(who.mp, min(who.max_mp, who.mp + rate * hours))
    text = f"{rate} an hour. Now {mp} of {who.max_mp}."
    return Outcome(
        replace(who, mp=mp),
        [Event(f"{mp - who.mp} MP regained", text, "coc/magic#points", tone="good")],
    )


def spend_magic_points(
    dice: Dice, who: Character, cost: Roll, options: Options = DEFAULTS
) -> Outcome[Character]:
    """What MP cannot cover comes out of HP, as a wound."""
    spent = max(0, min(who.mp, cost.total))
    who, short = replace(who, mp=who.mp - spent), cost.total - spent
    text = f"{who.mp} left." + (f" The other {short} is torn from your body." if short > 0 else "")
    event = Event(f"{spent} MP spent", text, "coc/magic#points", cost.dice)
    if short <= 0:
        return Outcome(who, [event])
    who, events = take_damage(dice, who, short, options, armour=False)
    return Outcome(who, [event, *events])
