"""The campaigns on this device."""
