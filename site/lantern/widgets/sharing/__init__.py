"""Records on their way to or from another device. `docs/saved-data.md` has the formats."""
