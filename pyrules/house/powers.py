"""Spells and daily abilities. The GM says what each does; the sheet counts what it costs."""

from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import roll_for
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome
from pyrules.house.sheet.character import Ability, Character, Spell
from pyrules.names import named, swapped
from pyrules.wording import sentences

RULE = "house/rests#powers"


def cast(dice: Dice, who: Character, name: str) -> Outcome[Character]:
    """It costs its MP, and cannot be cast without them.

    >>> from pyrules.dice import Scripted
    >>> cast(Scripted([]), Character("Ann", mp=5, spells=(Spell("Glow", 2),)), "Glow").state.mp
    3
    """
    who.require_awake()
    spell = named(who.spells, name)
    if spell.mp > who.mp:
        raise RulesError(
            f"{name} costs {spell.mp} MP, and {who.name} has {who.mp}. A long rest refills them."
        )
    after = replace(who, mp=who.mp - spell.mp)
    return Outcome(after, [_told(dice, spell, f"Cast {name}", f"MP {who.mp} → {after.mp}")])


def use(dice: Dice, who: Character, name: str) -> Outcome[Character]:
    who.require_awake()
    ability = named(who.abilities, name)
    if not ability.left:
        raise RulesError(f"{name} is used up. A long rest refills it.")
    ability = replace(ability, spent=ability.spent + 1)
    event = _told(dice, ability, f"Used {name}", f"{ability.left} of {ability.uses} left")
    return Outcome(replace(who, abilities=swapped(who.abilities, ability)), [event])


def refilled(who: Character) -> Character:
    """As a long rest leaves them."""
    abilities = tuple(replace(each, spent=0) for each in who.abilities)
    return replace(who.gaining("MP", who.max_mp), abilities=abilities)


def _told(dice: Dice, power: Spell | Ability, title: str, cost: str) -> Event:
    event = Event(title, sentences(power.notes, cost), RULE)
    if not power.dice:
        return event
    rolled = roll_for(dice, power.name, power.dice)
    return replace(event, title=f"{title}: {rolled.total}", dice=rolled.dice, total=rolled.total)
