"""Dice: where faces come from, the notation that asks for them, and their exact odds."""

from pyrules.dice.notation import NotationError
from pyrules.dice.odds import distribution
from pyrules.dice.rolling import Roll, roll
from pyrules.dice.sources import Dice, Fair, NeedsAnswer, NeedsDice, Scripted, Seeded

__all__ = [
    "Dice",
    "Fair",
    "NeedsAnswer",
    "NeedsDice",
    "NotationError",
    "Roll",
    "Scripted",
    "Seeded",
    "distribution",
    "roll",
]
