"""Losing Sanity, going insane, and getting better."""
