"""The Keeper's screen, and NPCs."""
