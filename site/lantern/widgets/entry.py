"""The worker's only way in."""

import json
import sys

from lantern.widgets.catalog import WIDGETS
from lantern.widgets.core.dispatch import answer

# The worker fetches these by name, as it does our own packages: `pyrules.coc` is in the part "coc".
FETCHED_ON_USE = ("charset_normalizer", "markdown", "pymdownx", "yaml")
# The part that holds the standard modules that a start does without.
LIBRARY = "library"
_OURS = ("pyrules.", "lantern.widgets.", "lantern.")
# Fetched side by side, to save finding each one missing in turn.
_COMPANIONS = {"prose": ("markdown", "pymdownx", LIBRARY)}


def handle(request: str) -> str:
    try:
        return json.dumps(answer(json.loads(request), WIDGETS))
    except ImportError as absent:
        part = _part_with(".".join(filter(None, (absent.name, getattr(absent, "name_from", None)))))
        if not part:
            raise
        return json.dumps({"parts": " ".join((part, *_COMPANIONS.get(part, ())))})


def _part_with(module: str) -> str:
    for package in _OURS:
        if module.startswith(package):
            return module.removeprefix(package).partition(".")[0]
    top = module.partition(".")[0]
    if top in sys.stdlib_module_names:
        return LIBRARY
    return top if top in FETCHED_ON_USE else ""
