"""The Investigator's sheet."""
