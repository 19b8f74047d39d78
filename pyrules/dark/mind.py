"""The Insanity roll, the six states of mind, and suppressing knowledge."""

from fractions import Fraction
from typing import NamedTuple

from pyrules.dark.handfuls import throw_handful
from pyrules.dark.investigator import LOST, SUPPRESS_FROM, Investigator
from pyrules.dark.options import DEFAULTS, Options
from pyrules.dark.skills import sanity_rating
from pyrules.dice import Dice
from pyrules.errors import RulesError
from pyrules.events import Die, Event, Outcome
from pyrules.tables import Origin, Table


class State(NamedTuple):
    insanity: int
    name: str
    manner: str


STATES = Table(
    "dark/states",
    "States of mind",
    Origin.HANDBOOK,
    {"Insanity": "insanity", "You are": "name", "It might show like this": "manner"},
    (
        State(1, "Calm", "There is sure to be an explanation."),
        State(2, "Anxious", "You try the lock a second time."),
        State(3, "Scared", "You will not be left alone in a room."),
        State(4, "Shaking", "It takes you three matches to light the lamp."),
        State(5, "Seeing horror everywhere", "The wallpaper is part of it."),
        State(6, "Screaming and laughing", "There is nobody left to play."),
    ),
)


def insanity_roll(
    dice: Dice, who: Investigator, rules: Options = DEFAULTS
) -> Outcome[Investigator]:
    """A face above your Insanity raises it by one."""
    who.need_active()
    face, shown = _throw(dice, who, rules, "mind", f"{rules.track} roll")
    rule = "dark/insanity#roll"
    if face <= who.insanity:
        text = f"{rules.track} roll: {face} is not above {who.insanity}."
        return Outcome(who, [Event("You hold together", text, rule, shown)])
    text = f"{rules.track} roll: {face} is above {who.insanity}. "
    who = who.with_insanity(who.insanity + 1)
    if rules.states_of_mind:
        text += f"You are {STATES.row(who.insanity).name.lower()}. "
    text += "Your mind is gone: play a last scene." if who.insanity == LOST else "Show your fear."
    return Outcome(
        who, [Event(f"{rules.track} rises to {who.insanity}", text, rule, shown, "dire")]
    )


def suppress(dice: Dice, who: Investigator, rules: Options = DEFAULTS) -> Outcome[Investigator]:
    """Act against knowledge of the Mythos. A face below your Insanity lowers it by one."""
    who.need_active()
    if not may_suppress(who):
        raise RulesError(f"Suppressing knowledge starts once {rules.track} has reached 5.")
    face, shown = _throw(dice, who, rules, "suppress", "suppressing knowledge")
    rule = "dark/insanity#suppress"
    if face >= who.insanity:
        text = f"{face} is not below {who.insanity}."
        return Outcome(who, [Event("It brings no relief", text, rule, shown)])
    text = f"{face} is below {who.insanity}."
    who = who.with_insanity(who.insanity - 1)
    return Outcome(
        who, [Event(f"{rules.track} falls to {who.insanity}", text, rule, shown, "good")]
    )


def may_suppress(who: Investigator) -> bool:
    return who.can_suppress or who.insanity >= SUPPRESS_FROM


def rise_chance(who: Investigator, rules: Options = DEFAULTS) -> Fraction:
    return 1 - _at_most(who.insanity, who, rules)


def relief_chance(who: Investigator, rules: Options = DEFAULTS) -> Fraction:
    return _at_most(who.insanity - 1, who, rules)


def _count(who: Investigator, rules: Options) -> int:
    return 1 if rules.sanity_skill == "actions" else sanity_rating(who, rules)


def _at_most(face: int, who: Investigator, rules: Options) -> Fraction:
    if rules.sanity_skill == "lowest":
        return 1 - Fraction(6 - face, 6) ** _count(who, rules)
    return Fraction(face, 6) ** _count(who, rules)


def _throw(
    dice: Dice, who: Investigator, rules: Options, purpose: str, label: str
) -> tuple[int, tuple[Die, ...]]:
    lowest = rules.sanity_skill == "lowest"
    faces = throw_handful(dice, purpose, _count(who, rules), label, lowest=lowest)
    read = min(faces) if lowest else max(faces)
    return read, tuple(Die(6, face, face == read, "insanity") for face in faces)
