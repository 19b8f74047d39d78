"""Runs at build time: Markdown in, a static site out."""
