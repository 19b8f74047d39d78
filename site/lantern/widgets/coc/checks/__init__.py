"""Checks and contests, as the chapters and the Keeper's requests offer them."""
