"""House game widgets."""
