"""Widgets. They run at build time and in the browser; `coc-check` is `coc/check.py` and `.html`."""
