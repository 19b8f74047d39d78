"""Rolls what a page asks for."""
