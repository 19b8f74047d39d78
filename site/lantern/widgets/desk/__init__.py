"""The game master's view of the party, in any game."""
