"""Somebody to do things to."""

from dataclasses import replace

from pyrules.coc.character import Character
from pyrules.dice import Scripted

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


def told(outcome):
    return " ".join(f"{event.title}. {event.text}" for event in outcome.events)
