"""The campaign's date, and the passing of time for everybody."""
