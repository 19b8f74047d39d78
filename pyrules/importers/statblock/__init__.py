"""Stat blocks, as pasted from a PDF, a web page or somebody's notes.

There is no standard, so the reader looks for labels and trusts neither order nor line breaks.
Every pattern here is bounded or possessive, so that time grows in step with the text.
"""
