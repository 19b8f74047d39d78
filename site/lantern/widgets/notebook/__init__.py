"""Private pages, kept on this device."""
