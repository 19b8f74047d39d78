"""Cthulhu Dark, by Graham Walmsley, with its optional rules."""

from pyrules.dark.investigator import Investigator
from pyrules.dark.odds import best_die_odds, escape_chance
from pyrules.dark.pools import Pool
from pyrules.dark.rolls import attempt

__all__ = ["Investigator", "Pool", "attempt", "best_die_odds", "escape_chance"]
