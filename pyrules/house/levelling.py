"""The end of a game night: the skills that were used grow, by rolling or by choice."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from pyrules.dice import Dice
from pyrules.dice.replay import roll_for
from pyrules.errors import RulesError, within
from pyrules.events import Event, EventList, Outcome
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.wording import counted

POINTS, MOST_TO_ONE, ALLOT_CAP, ROLL_CAP = 10, 6, 75, 99


def expected_gain(skill: int, rules: Rules) -> Fraction:
    """The mean gain from rolling for one skill.

    >>> expected_gain(50, Rules())
    Fraction(9, 4)
    """
    room = max(0, ROLL_CAP - skill)
    chance = Fraction(sum(_earns_die(face, skill, rules) for face in range(1, 101)), 100)
    die = Fraction(sum(min(face, room) for face in range(1, 7)), 6)
    return chance * die + (1 - chance) * min(1, room)


def room(skill: int) -> int:
    """The most points that may be allotted to one skill."""
    return max(0, min(MOST_TO_ONE, ALLOT_CAP - skill))


def placeable(who: Character) -> int:
    return min(POINTS, sum(room(who.value(name)) for name in who.used))


def roll_to_grow(dice: Dice, who: Character, rules: Rules) -> Outcome[Character]:
    _require_used(who)
    report = EventList()
    for name in sorted(who.used):
        skill, test = who.value(name), roll_for(dice, f"growing {name}", "1D100")
        gain = roll_for(
            dice, f"{name} gained", "1D6" if _earns_die(test.total, skill, rules) else "1"
        )
        grown = max(skill, min(skill + gain.total, ROLL_CAP))
        who = who.with_value(name, grown)
        text = f"Rolled {test.total} against {skill}, for +{grown - skill}."
        title = f"{name} {'rises to' if grown > skill else 'stays at'} {grown}"
        report.append(Event(title, text, "house/levelling#roll", test.dice + gain.dice, "good"))
    return report.end(report.follow(end_night(dice, who)))


def allot(dice: Dice, who: Character, points: Mapping[str, int]) -> Outcome[Character]:
    """Points that have nowhere to go are lost. Those that have somewhere must be placed."""
    _require_used(who)
    given = {name: gain for name, gain in points.items() if gain}
    for name, gain in given.items():
        if name not in who.used:
            raise RulesError(f"{name} was not used tonight.", name)
        within(gain, 0, MOST_TO_ONE, f"The points for {name}", name)
        if gain > room(who.value(name)):
            raise RulesError(
                f"Points cannot raise a skill above {ALLOT_CAP}, and {name} is {who.value(name)}.",
                name,
            )
    if sum(given.values()) != placeable(who):
        raise RulesError(
            f"Place {counted(placeable(who), 'point')} in all, not {sum(given.values())}."
        )
    report = EventList()
    for name, gain in given.items():
        who = who.with_value(name, who.value(name) + gain)
        report.append(
            Event(f"{name} {who.value(name)}", f"+{gain}.", "house/levelling#allot", tone="good")
        )
    return report.end(report.follow(end_night(dice, who)))


def end_night(dice: Dice, who: Character) -> Outcome[Character]:
    """Luck may come back, whether or not any skill grew."""
    who.require_alive()
    test = roll_for(dice, "regaining Luck", "1D100")
    gain = roll_for(dice, "Luck regained", "1D10" if test.total > who.luck else "0")
    after = replace(who.gaining("Luck", gain.total), used=())
    title = f"Luck {'rises to' if after.luck > who.luck else 'stays at'} {after.luck}"
    text = f"Rolled {test.total} against {who.luck}."
    return Outcome(after, [Event(title, text, "house/levelling#luck", test.dice + gain.dice)])


def _earns_die(face: int, skill: int, rules: Rules) -> bool:
    return (face <= skill) == (rules.options.growth_roll == "success")


def _require_used(who: Character) -> None:
    who.require_alive()
    if not who.used:
        raise RulesError(f"{who.name} has used no skill since last levelling.")
