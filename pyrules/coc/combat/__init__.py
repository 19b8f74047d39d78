"""Blows, shots and turns, as fights and chases share them."""
