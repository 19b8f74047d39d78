"""Using a weapon: the roll, the damage, ammunition and malfunctions."""

from dataclasses import replace
from typing import NamedTuple

from pyrules.coc.armoury import Weapon
from pyrules.coc.attempts import Attempt, Tried, attempt, mark
from pyrules.coc.character import Character, named, swapped
from pyrules.coc.checks import Difficulty, Level, check
from pyrules.coc.options import DEFAULTS, Options
from pyrules.dice import Dice, roll
from pyrules.dice.rolling import limits
from pyrules.errors import RulesError
from pyrules.events import Event, Outcome, Story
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
    if not weapon.is_ranged:
        return [RangeBand(None, Difficulty.REGULAR, weapon.damage)]
    thrown = who.characteristics.get("STR", 0) // 5 if weapon.thrown else 0
    base = weapon.ranges[0] if weapon.ranges else thrown
    return [RangeBand(base * 2 ** (each - 1) or None, each, weapon.damage) for each in Difficulty]


def roll_damage(dice: Dice, damage: str, db: str, *, extreme: bool, impales: bool) -> Outcome[int]:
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
        rolled = roll(dice, damage, db, label="damage")
        total = max(0, rolled.total)
        return Outcome(total, [Event(f"{total} damage", terms, rule, rolled.dice, "good")])
    most = max(0, limits(damage, db).high)
    if not impales:
        return Outcome(
            most, [Event(f"{most} damage", f"The most that {terms} can do.", rule, tone="great")]
        )
    more = roll(dice, damage, "0", label="impaling damage")
    total = most + max(0, more.total)
    text = f"The most that {terms} can do is {most}, and the weapon is rolled once more."
    return Outcome(total, [Event(f"Impaled for {total} damage", text, rule, more.dice, "great")])


def attack(
    dice: Dice, who: Character, name: str, bonus: int = 0, *, fighting_back: bool = False
) -> Tried:
    """One blow, hand to hand. The damage stands unless the target does better."""
    who.require_alive()
    weapon = named(who.weapons, name)
    if weapon.is_ranged:
        raise RulesError(f"The {name} is not for hand to hand.")
    require_in_hand(weapon)
    result = check(dice, who.value(weapon.skill), bonus=bonus, label=weapon.skill)
    story = Story([result.event(weapon.skill, "coc/weapons#attack")])
    made = Attempt(weapon.skill, result, False, "fight back" if fighting_back else "attack", name)
    if result.passed:
        who = story.follow(hit(dice, who, made))
    return Tried(story.follow(mark(who, weapon.skill, result)), story, made)


def hit(
    dice: Dice, who: Character, made: Attempt, options: Options = DEFAULTS
) -> Outcome[Character]:
    """The damage of a successful blow. Fighting back is never extreme."""
    weapon = named(who.weapons, made.subject)
    extreme = made.purpose == "attack" and made.check.level >= Level.EXTREME
    damage = next(iter(weapon.bands), "")
    _, events = roll_damage(dice, damage, who.db, extreme=extreme, impales=weapon.impales)
    return Outcome(who, events)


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


def malfunction(dice: Dice, weapon: Weapon) -> Outcome[Weapon]:
    rule = "coc/weapons#malfunction"
    cause = f"It fails on {weapon.malfunction} or more"
    if not weapon.jams:
        event = Event("A dud", f"{cause}. That round is wasted.", rule, tone="dire")
        return Outcome(replace(weapon, loaded=max(0, weapon.loaded - 1)), [event])
    time = roll(dice, "1D6", label="rounds to clear the jam")
    text = f"{cause}. Clearing it takes {counted(time.total, 'round')} and a roll."
    return Outcome(replace(weapon, jammed=True), [Event("Jammed", text, rule, time.dice, "dire")])


def clear_jam(dice: Dice, who: Character, name: str) -> Tried:
    """Roll the better of Mechanical Repair and the weapon's own skill."""
    weapon = named(who.weapons, name)
    if not weapon.jammed:
        raise RulesError(f"The {name} is not jammed.")
    who, events, made = attempt(
        dice, who, max("Mechanical Repair", weapon.skill, key=who.skill), pushable=False
    )
    assert made is not None
    made, story = replace(made, purpose="unjam", subject=name), Story(events)
    return Tried(story.follow(unjammed(dice, who, made)) if made.check.passed else who, story, made)


def unjammed(
    dice: Dice, who: Character, made: Attempt, options: Options = DEFAULTS
) -> Outcome[Character]:
    weapon = replace(named(who.weapons, made.subject), jammed=False)
    event = Event(f"The {weapon.name} is clear", rule="coc/weapons#malfunction", tone="good")
    return Outcome(with_weapon(who, weapon), [event])


def reload(who: Character, name: str, fully: bool = False) -> Outcome[Character]:
    """One action's reloading: two loose rounds, a magazine or a belt. Or, given time, `fully`."""
    weapon = named(who.weapons, name)
    if weapon.capacity is None or weapon.loaded >= weapon.capacity:
        raise RulesError(f"The {name} needs no reloading.")
    room = weapon.capacity - weapon.loaded
    added = room if fully or weapon.feed != "loose" else min(2, room)
    rounds = {"loose": (added + 1) // 2, "magazine": 1, "belt": 2}[weapon.feed]
    weapon = replace(weapon, loaded=weapon.loaded + added)
    text = f"{weapon.loaded} of {weapon.capacity} in the {name}. That takes {counted(rounds, 'round')}."
    return Outcome(with_weapon(who, weapon), [Event("Reloaded", text, "coc/weapons#reload")])


def with_weapon(who: Character, weapon: Weapon) -> Character:
    return replace(who, weapons=swapped(who.weapons, weapon))
