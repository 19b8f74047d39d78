"""Cthulhu Dark, by Graham Walmsley, with its optional rules."""

from pyrules.dark.odds import best_die_odds, escape_chance

__all__ = ["best_die_odds", "escape_chance"]
