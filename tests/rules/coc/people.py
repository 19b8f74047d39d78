"""Somebody to do things to."""

from dataclasses import replace

from pyrules.coc.sheet.character import Character
from pyrules.dice import Scripted
from pyrules.dice.replay import ReplayDice

SCORES = {"STR": 70, "CON": 50, "SIZ": 60, "DEX": 60, "APP": 50, "INT": 70, "POW": 60, "EDU": 60}
# 11 HP, 12 MP and a damage bonus of +1D4.
ANN = Character(
    "Ann", SCORES, {"Climb": 50, "Fighting (Brawl)": 50}, 11, 12, sanity=60, luck=30, age=30
)


def ann(**changes):
    return replace(ANN, **changes)


def play(rule, faces, *arguments, heard=(), **keywords):
    """Run a rule on scripted dice, and check that it threw every one."""
    dice = Scripted(faces, heard)
    outcome = rule(dice, *arguments, **keywords)
    assert dice.used == len(faces)
    return outcome


def transcript(rule, faces, *arguments, heard=(), **keywords):
    dice = ReplayDice(Scripted(faces, heard))
    rule(dice, *arguments, **keywords)
    return dice.transcript


def luck_price(rule, faces, *arguments, **keywords):
    offers = transcript(rule, faces, *arguments, **keywords).offers
    return offers[0].price if offers else None


def with_luck(rule, faces, more, *arguments, **keywords):
    """Run a rule, and then again with Luck spent on its roll. That run throws `more` faces."""
    first, dice = transcript(rule, faces, *arguments, **keywords), Scripted(more)
    id = next((offer.id for offer in first.offers), "")
    outcome = rule(ReplayDice(dice, first.with_luck(id)), *arguments, **keywords)
    assert dice.used == len(more)
    return outcome


def told(outcome):
    return " ".join(f"{event.title}. {event.text}" for event in outcome.events)
