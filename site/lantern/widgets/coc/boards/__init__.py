"""The fight tracker and the chase board."""
