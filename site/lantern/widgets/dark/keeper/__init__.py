"""The Keeper's tools."""
