"""Call of Cthulhu, 7th edition."""

from pyrules.coc.characteristics import damage_bonus, move_rate
from pyrules.coc.checks import Check, Difficulty, Level, check

__all__ = ["Check", "Difficulty", "Level", "check", "damage_bonus", "move_rate"]
