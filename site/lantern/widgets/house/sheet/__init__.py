"""The character's sheet."""
