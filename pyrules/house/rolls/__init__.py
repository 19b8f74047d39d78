"""A character's rolls, and all that bears on them."""
