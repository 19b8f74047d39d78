"""The rules of Call of Cthulhu, Cthulhu Dark and the house d100 game, as plain functions."""

from pyrules.errors import RulesError

__all__ = ["RulesError"]
__version__ = "0.1.0"
