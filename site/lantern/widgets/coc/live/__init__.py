"""Call of Cthulhu at a live table."""
