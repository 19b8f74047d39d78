"""Spells and tomes."""
