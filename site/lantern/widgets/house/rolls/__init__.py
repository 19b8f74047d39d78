"""A character's rolls."""
