"""Lantern: the site generator, the widgets, and the shell that runs them in a browser."""
