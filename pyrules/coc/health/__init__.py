"""Wounds, other harm, and healing."""
