"""Serving a site while it is being written."""
