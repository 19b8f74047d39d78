"""Cthulhu Dark, by Graham Walmsley, with its optional rules."""
