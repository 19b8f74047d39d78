"""The handouts that this device has been given."""
