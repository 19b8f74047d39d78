"""Widgets. They run at build time and in the browser, and `catalog.py` lists them."""
