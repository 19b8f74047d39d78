"""Wounds, healing and Sanity."""
