"""Ship battles."""
