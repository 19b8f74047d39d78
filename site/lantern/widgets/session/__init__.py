"""The campaign's date, time passing for everybody, and the end of an evening."""
