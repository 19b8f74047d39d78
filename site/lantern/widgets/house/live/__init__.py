"""The house game at a live table."""
