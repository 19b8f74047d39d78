"""Chases, on foot and at the wheel."""
