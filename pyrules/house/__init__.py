"""The house d100 game, with Hope, Fear and ship battles."""

from pyrules.house.rolls.tiers import hit_chance

__all__ = ["hit_chance"]
