"""Call of Cthulhu widgets."""
