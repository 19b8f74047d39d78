"""Cthulhu Dark at a live table."""
