"""Gathering herbs, and brewing them into an elixir."""

from dataclasses import replace

from pyrules.dice import Dice
from pyrules.duration import Duration
from pyrules.errors import RulesError
from pyrules.events import Event, EventList, Outcome
from pyrules.house.checks import Difficulty
from pyrules.house.health.time import pass_time
from pyrules.house.rolls.attempts import attempt
from pyrules.house.rolls.terms import Terms
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character

BATCHES = 3
SEARCH = Duration(3, "hours")

_RULE = "house/healing#brewing"


def search(dice: Dice, who: Character, rules: Rules, terms: Terms) -> Outcome[Character]:
    report, regular = EventList(), replace(terms, difficulty=Difficulty.REGULAR)
    who, result = report.follow(attempt(dice, who, "Nature", rules, regular))
    who = who.gaining("Herbs", int(result.passed))
    title = "A batch of herbs" if result.passed else "No herbs"
    text = f"{SEARCH} pass. You have {who.herbs} of the {BATCHES} batches that an elixir takes."
    report.append(Event(title, text, _RULE))
    return report.end(report.follow(pass_time(dice, who, SEARCH, rules)))


def brew(dice: Dice, who: Character, rules: Rules, terms: Terms) -> Outcome[Character]:
    if who.herbs < BATCHES:
        raise RulesError(f"An elixir takes {BATCHES} batches of herbs, and you have {who.herbs}.")
    report, hard = EventList(), replace(terms, difficulty=Difficulty.HARD)
    who, result = report.follow(attempt(dice, who, "Potion Making", rules, hard))
    who = replace(who, herbs=who.herbs - BATCHES).gaining("Elixirs", int(result.passed))
    title = "One elixir" if result.passed else "The mixture spoils"
    return report.end(who, Event(title, "The herbs are used up.", _RULE))
