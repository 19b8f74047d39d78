"""Widgets that belong to no one game."""
