"""What the Notebook holds. `content/notebook.md` states these."""

MB = 2**20

PAGES = 2_000
PAGE_CHARACTERS = 300_000
# A file may be far larger than its words, since Google Docs writes pictures into it.
PAGE_BYTES = 10 * MB
ALL_PAGES = 40 * MB

PICTURES = 1_000
PICTURE_BYTES = 50 * MB
ALL_PICTURES = 250 * MB
