"""Time passing for the whole table, and the end of an evening."""
