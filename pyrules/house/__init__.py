"""The house d100 game, with Hope, Fear and ship battles."""

from pyrules.house.checks import Difficulty, Edge, Level, check
from pyrules.house.rolls.tiers import hit_chance

__all__ = ["Difficulty", "Edge", "Level", "check", "hit_chance"]
