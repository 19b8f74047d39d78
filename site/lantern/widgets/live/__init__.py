"""The live table: several phones in one game."""
