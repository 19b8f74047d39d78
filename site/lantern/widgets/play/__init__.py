"""Rolls, stat blocks and scenes in the text of a page."""
