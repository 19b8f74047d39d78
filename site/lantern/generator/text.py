"""Read an author's file however their editor saved it."""

import re
from pathlib import Path

from lantern.generator.problems import BuildError
from pyrules import RulesError
from pyrules.importers.encoding import text_of


def read_text(path: Path) -> str:
    try:
        text, _ = text_of(path.read_bytes())
    except RulesError as refusal:
        raise BuildError(f"{path}: {refusal}") from None
    return re.sub(r"\r\n?", "\n", text)


def line_of(text: str, pattern: str, after: int = 0) -> int:
    """The first line past line `after` that matches `pattern`, counted from 1."""
    search = re.compile(pattern).search
    for number, line in enumerate(text.split("\n")[after:], after + 1):
        if search(line):
            return number
    return max(after, 1)
