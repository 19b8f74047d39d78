"""The ways in: for a newcomer, and for somebody who has been here before."""
