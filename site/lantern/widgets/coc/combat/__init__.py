"""A sheet's own side of a fight."""
