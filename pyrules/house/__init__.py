"""The house d100 game, with Hope, Fear and ship battles."""
