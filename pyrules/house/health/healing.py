"""Getting HP back: First Aid, Medicine, potions and magic."""

from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import in_hands_of, roll_for
from pyrules.errors import RulesError
from pyrules.events import EventList, Outcome
from pyrules.house.checks import Check
from pyrules.house.health.time import HOUR, pass_time
from pyrules.house.health.wounds import regain, require_stable, rouse
from pyrules.house.rolls.attempts import amount, attempt, named
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character

POTION, MEDICINE = "potion", "Medicine"

# A patient, and whoever treated them. Somebody who treats themselves has no healer.
Treated = tuple[Character, Character | None]


def first_aid(
    dice: Dice, who: Character, healer: Character | None, rules: Rules, healer_id: str = "healer"
) -> Outcome[Treated]:
    who.require_alive()
    if who.hp and not who.body.unconscious:
        raise RulesError(
            "First Aid is for somebody at 0 HP, or unconscious. Rest, or try Medicine."
        )
    report, theirs = EventList(), in_hands_of(dice, healer_id) if healer else dice
    treated = _treat(theirs, who, healer, "First Aid", rules)
    who, healer, result = report.follow(treated, healer_id if healer else "")
    return report.end((report.follow(rouse(who)) if result.passed else who, healer))


def medicine(
    dice: Dice, who: Character, healer: Character | None, rules: Rules, healer_id: str = "healer"
) -> Outcome[Treated]:
    require_stable(who)
    if MEDICINE in who.today:
        raise RulesError(f"{who.name} has had today's Medicine roll. Let a night pass first.")
    report, theirs = EventList(), in_hands_of(dice, healer_id) if healer else dice
    treated = _treat(theirs, who, healer, MEDICINE, rules)
    who, healer, result = report.follow(treated, healer_id if healer else "")
    who = report.follow(pass_time(dice, who, HOUR, rules))
    who = replace(who, today=(*who.today, MEDICINE))
    if result.passed:
        gain = amount(theirs, result, "1D3", "HP healed")
        who = report.follow(
            regain(who.with_body(needs_medicine=False), gain, "house/healing#medicine")
        )
    return report.end((who, healer))


def drink(dice: Dice, who: Character, rules: Rules, *, magic: bool = False) -> Outcome[Character]:
    """An ordinary potion uses up one of the drinker's own elixirs, if they have any."""
    require_stable(who)
    if magic:
        _require_magic(rules)
    elif POTION in who.today:
        raise RulesError(f"{who.name} has had today's potion. Let a night pass first.")
    else:
        who = replace(who, today=(*who.today, POTION), elixirs=max(0, who.elixirs - 1))
    return regain(
        who, roll_for(dice, "HP healed", "3D4" if magic else "1D4"), "house/healing#potions"
    )


def heal_by_magic(dice: Dice, who: Character, text: str, rules: Rules) -> Outcome[Character]:
    require_stable(who)
    _require_magic(rules)
    return regain(who, roll_for(dice, "HP healed", text), "house/healing#potions")


def _treat(
    dice: Dice, who: Character, healer: Character | None, skill: str, rules: Rules
) -> Outcome[tuple[Character, Character | None, Check]]:
    (roller, result), events = named(attempt(dice, healer or who, skill, rules))
    return Outcome((who, roller, result) if healer else (roller, None, result), events)


def _require_magic(rules: Rules) -> None:
    if rules.hardcore:
        raise RulesError("Your table plays hardcore, where there is no magical healing.")
