"""Fights, routes and battles that are kept until wanted."""
