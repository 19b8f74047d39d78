"""Wounds, Stress, healing and rests."""
