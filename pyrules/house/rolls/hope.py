"""What else Hope and Luck buy, and how Experiences are gained and changed."""

from dataclasses import replace

from pyrules.dice import Dice
from pyrules.dice.replay import in_hands_of
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome, Tone
from pyrules.house.checks import Difficulty, Level
from pyrules.house.rolls.attempts import attempt, named, pay
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.house.tables import AVOID, HELP, JOINT

MOST_EXPERIENCES = 4
MOST_WORDS = 5


def help_ally(who: Character, rules: Rules) -> Outcome[Character]:
    who.require_awake()
    return pay(who, HELP, rules, "Your ally's next roll has Advantage.", "house/hope#hope")


def avoid(who: Character, rules: Rules) -> Outcome[Character]:
    who.require_alive()
    return pay(who, AVOID, rules, "One hit or hazard misses you.", "house/hope#luck")


def act_together(
    dice: Dice, who: Character, name: str, difficulty: Difficulty, rules: Rules
) -> Outcome[Character]:
    """`who` pays. Both roll, and both use the better level."""
    who.require_awake()
    report, rule, terms = EventList(), "house/hope#hope", Terms(difficulty)
    who = report.follow(pay(who, JOINT, rules, "", rule))
    who, ours = report.follow(named(attempt(dice, who, name, rules, terms)))
    ally = Character("Your ally", stand_in=True)
    _, theirs = report.follow(named(attempt(in_hands_of(dice, "ally"), ally, name, rules, terms)))
    best = max(ours.level, theirs.level, Level.FAILURE)
    title = "You both succeed" if best >= difficulty else "You both fail"
    tone: Tone = "good" if best >= difficulty else "bad"
    report.headline(Event(title, f"The better level is {best.label}.", rule, tone=tone))
    return report.end(who)


def tag(text: str, field: str = "text") -> str:
    """An Experience, tidied."""
    words = text.split()
    if not 1 <= len(words) <= MOST_WORDS:
        raise RulesError(f"An Experience is from 1 to {MOST_WORDS} words, not {len(words)}.", field)
    return " ".join(words)


def learn(who: Character, text: str, replacing: str = "") -> Outcome[Character]:
    """Add an Experience, perhaps in place of a stale one."""
    new, kept = tag(text), tuple(each for each in who.experiences if each != replacing)
    if new.casefold() in map(str.casefold, kept):
        raise RulesError(f"{who.name} has “{new}” already.", "text")
    if len(kept) >= MOST_EXPERIENCES:
        raise RulesError(f"{MOST_EXPERIENCES} is the most. Choose one to replace.", "replacing")
    note = f"It replaces “{replacing}”." if replacing in who.experiences else ""
    event = Event(f"New Experience: {new}", note, "house/hope#new", tone="good")
    return Outcome(replace(who, experiences=(*kept, new)), [event])
