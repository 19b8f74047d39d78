"""Cthulhu Dark widgets."""
