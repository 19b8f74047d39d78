"""Call of Cthulhu, 7th edition."""

from pyrules.coc.rolls.checks import Check, Difficulty, Level, check
from pyrules.coc.sheet.characteristics import damage_bonus, move_rate

__all__ = ["Check", "Difficulty", "Level", "check", "damage_bonus", "move_rate"]
