"""Comments and keeper blocks."""

import re
from collections.abc import Iterator

_SECRET = re.compile(
    r"<!--.*?-->|%%.*?%%|^> *\[!keeper\][^\n]*(?:\n>[^\n]*)*", re.DOTALL | re.M | re.I
)


def without_secrets(text: str) -> str:
    """A text without its comments and `> [!keeper]` blocks. Every line keeps its number."""
    return _SECRET.sub(lambda match: "\n" * match[0].count("\n"), text)


def running_text(text: str, secrets: bool) -> Iterator[tuple[int, str]]:
    """Each line that is not code, with its number."""
    for number, line in enumerate((text if secrets else without_secrets(text)).split("\n"), 1):
        yield number, re.sub("`[^`]*`", "", line)
