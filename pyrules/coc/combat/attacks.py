"""Using a weapon: the roll, the damage, ammunition and malfunctions."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.coc.options import DEFAULTS, Options
from pyrules.coc.rolls.attempts import attempt, mark
from pyrules.coc.rolls.checks import Difficulty, Level
from pyrules.coc.rolls.fitness import require_fit
from pyrules.coc.rolls.luck import own_check
from pyrules.coc.sheet.armoury import Weapon
from pyrules.coc.sheet.character import Character, named, swapped
from pyrules.dice import Dice
from pyrules.dice.questions import ANY_AMOUNT
from pyrules.dice.replay import open_roll, roll_for
from pyrules.dice.rolling import maximum
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.wording import counted


class RangeBand(NamedTuple):
    yards: int | None
    difficulty: Difficulty
    damage: str


def range_bands(weapon: Weapon, who: Character) -> list[RangeBand]:
    """Distance makes a shot harder, except a shotgun's, which it makes weaker."""
    if len(weapon.bands) > 1:
        yards = [*weapon.ranges, *[None] * len(weapon.bands)]
        return [
            RangeBand(far, Difficulty.REGULAR, each)
            for far, each in zip(yards, weapon.bands, strict=False)
        ]
    damage = weapon.damage if weapon.bands else ""
    if not weapon.is_ranged:
        return [RangeBand(None, Difficulty.REGULAR, damage)]
    thrown = who.characteristics.get("STR", 0) // 5 if weapon.thrown else 0
    base = weapon.ranges[0] if weapon.ranges else thrown
    return [RangeBand(base * 2 ** (each - 1) or None, each, damage) for each in Difficulty]


def most_damage(damage: str, db: str, *, extreme: bool, impales: bool) -> int:
    """The most that one hit could do.

    >>> most_damage("1D10", "0", extreme=True, impales=True)
    20
    """
    if not damage:
        return 0
    return max(0, maximum(damage, db) + (maximum(damage) if extreme and impales else 0))


def roll_damage(
    dice: Dice, damage: str, db: str, *, extreme: bool, impales: bool, label: str = "damage"
) -> Outcome[int]:
    """An extreme blow does its maximum, and one that impales adds a roll of the weapon alone.

    >>> from pyrules.dice import Scripted
    >>> roll_damage(Scripted([3]), "1D4+2+DB", "+1D4", extreme=True, impales=True).state
    15
    """
    rule = "coc/weapons#damage"
    if not damage:
        return Outcome(0, [Event("It lands", "The Keeper says what it does.", rule, tone="good")])
    terms = damage + (f" (DB {db})" if "db" in damage.lower() else "")
    if not extreme:
        rolled = roll_for(dice, "damage", damage, db, label=label, span=ANY_AMOUNT)
        total = max(0, rolled.total)
        return Outcome(total, [Event(f"{total} damage", terms, rule, rolled.dice, "good")])
    most = max(0, maximum(damage, db))
    if not impales:
        most = int(open_roll(dice, "extreme damage", label).stands_as(str(most), ANY_AMOUNT))
        return Outcome(
            most, [Event(f"{most} damage", f"The most that {terms} can do.", rule, tone="great")]
        )
    more = roll_for(dice, "impaling damage", damage, "0", span=ANY_AMOUNT)
    total = most + max(0, more.total)
    text = f"The most that {terms} can do is {most}, and the weapon is rolled once more."
    return Outcome(total, [Event(f"Impaled for {total} damage", text, rule, more.dice, "great")])


def attack(
    dice: Dice,
    who: Character,
    name: str,
    bonus: int = 0,
    *,
    fighting_back: bool = False,
    options: Options = DEFAULTS,
) -> Outcome[Character]:
    """One blow, hand to hand. The damage stands unless the target does better."""
    require_fit(dice, who)
    weapon = named(who.weapons, name)
    if weapon.is_ranged:
        raise RulesError(f"The {name} is not for hand to hand.")
    require_in_hand(weapon)
    report = EventList()
    who, result = report.follow(
        own_check(dice, who, weapon.skill, options, bonus=bonus, rule="coc/weapons#attack")
    )
    if result.passed:
        extreme = result.level >= Level.EXTREME and not fighting_back
        damage = next(iter(weapon.bands), "")
        report.follow(roll_damage(dice, damage, who.db, extreme=extreme, impales=weapon.impales))
    return report.end(report.follow(mark(who, weapon.skill, result)))


def is_extreme(level: Level, difficulty: Difficulty) -> bool:
    """Whether a hit does extreme damage. One that had to be Extreme needs a Critical."""
    return level >= (Level.CRITICAL if difficulty is Difficulty.EXTREME else Level.EXTREME)


def require_in_hand(weapon: Weapon) -> None:
    if weapon.dropped:
        raise RulesError(f"The {weapon.name} is on the ground. Pick it up first.")


def pick_up(who: Character, name: str) -> Outcome[Character]:
    weapon = named(who.weapons, name)
    if not weapon.dropped:
        raise RulesError(f"{who.name} has not dropped the {name}.")
    event = Event(f"{who.name} picks up the {name}", rule="coc/combat#manoeuvres")
    return Outcome(with_weapon(who, replace(weapon, dropped=False)), [event])


def malfunction(dice: Dice, weapon: Weapon) -> Outcome[tuple[Weapon, int]]:
    """Also gives the rounds of work that a jam will take."""
    rule = "coc/weapons#malfunction"
    cause = f"It fails on {weapon.malfunction} or more"
    if not weapon.jams:
        event = Event("A dud", f"{cause}. That round is wasted.", rule, tone="dire")
        return Outcome((replace(weapon, loaded=max(0, weapon.loaded - 1)), 0), [event])
    time = roll_for(dice, "rounds to clear the jam", "1D6")
    text = f"{cause}. Clearing it takes {counted(time.total, 'round')} and a roll."
    event = Event("Jammed", text, rule, time.dice, "dire")
    return Outcome((replace(weapon, jammed=True), time.total), [event])


def clear_jam(
    dice: Dice, who: Character, name: str, options: Options = DEFAULTS
) -> Outcome[Character]:
    weapon = named(who.weapons, name)
    if not weapon.jammed:
        raise RulesError(f"The {name} is not jammed.")
    who, events, made = attempt(dice, who, repair_skill(who, weapon), options=options)
    report = EventList(events)
    return report.end(report.follow(unjam(who, name)) if made.check.passed else who)


def repair_skill(who: Character, weapon: Weapon) -> str:
    """A jam takes the better of Mechanical Repair and the weapon's own skill."""
    return max("Mechanical Repair", weapon.skill, key=who.skill)


def unjam(who: Character, name: str) -> Outcome[Character]:
    weapon = replace(named(who.weapons, name), jammed=False)
    event = Event(f"The {name} is clear", rule="coc/weapons#malfunction", tone="good")
    return Outcome(with_weapon(who, weapon), [event])


def count_rounds(who: Character, name: str, by: int) -> Outcome[Character]:
    """Put the number of rounds in a gun right, by hand."""
    weapon = named(who.weapons, name)
    if not 0 <= weapon.loaded + by <= (weapon.capacity or 0):
        raise RulesError(f"The {name} holds from 0 to {weapon.capacity}.")
    weapon = replace(weapon, loaded=weapon.loaded + by)
    event = Event(f"{weapon.loaded} in the {name}", "Changed by hand.")
    return Outcome(with_weapon(who, weapon), [event])


def one_reload(weapon: Weapon) -> int:
    """The rounds that one action loads: two loose ones, or else all that there is room for."""
    room = (weapon.capacity or 0) - weapon.loaded
    return min(2, room) if weapon.feed == "loose" else room


def reload(who: Character, name: str, fully: bool = False) -> Outcome[Character]:
    """One action's reloading: two loose rounds, a magazine or a belt. Or, given time, `fully`."""
    weapon = named(who.weapons, name)
    if weapon.capacity is None or weapon.loaded >= weapon.capacity:
        raise RulesError(f"The {name} needs no reloading.")
    added = weapon.capacity - weapon.loaded if fully else one_reload(weapon)
    rounds = {"loose": (added + 1) // 2, "magazine": 1, "belt": 2}[weapon.feed]
    weapon = replace(weapon, loaded=weapon.loaded + added)
    text = f"{weapon.loaded} of {weapon.capacity} in the {name}. That takes {counted(rounds, 'round')}."
    return Outcome(with_weapon(who, weapon), [Event("Reloaded", text, "coc/weapons#reload")])


def with_weapon(who: Character, weapon: Weapon) -> Character:
    return replace(who, weapons=swapped(who.weapons, weapon))
