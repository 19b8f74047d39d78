"""The worker's only way in."""

import json

from lantern.widgets.catalog import WIDGETS
from lantern.widgets.core.dispatch import answer

# The worker fetches these by name, as it does our own packages: `pyrules.coc` is in the part "coc".
FETCHED_ON_USE = ("charset_normalizer",)
_OURS = ("pyrules.", "lantern.widgets.")


def handle(request: str) -> str:
    try:
        return json.dumps(answer(json.loads(request), WIDGETS))
    except ImportError as absent:
        wanted = ".".join(filter(None, (absent.name, getattr(absent, "name_from", None))))
        if not wanted.startswith((*_OURS, *FETCHED_ON_USE)):
            raise
        for package in _OURS:
            wanted = wanted.removeprefix(package)
        return json.dumps({"part": wanted.partition(".")[0]})
