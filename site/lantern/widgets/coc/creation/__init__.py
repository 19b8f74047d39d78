"""Making an investigator."""
