"""Mistakes in content, gathered so that an author sees them all at once."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from pyrules.wording import counted, listed


class BuildError(Exception):
    """The build cannot go on. The message is all that the user sees."""


class Problem(NamedTuple):
    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        here = Path.cwd()
        shown = self.file.relative_to(here) if self.file.is_relative_to(here) else self.file
        return f"{shown.as_posix()}:{self.line}: {self.message}"


class Problems(list[Problem]):
    def add(self, file: Path, line: int, message: str) -> None:
        self.append(Problem(file, line, message))

    def stop_if_any(self) -> None:
        if self:
            found = sorted(set(self))
            summary = f"{counted(len(found), 'mistake')} to mend. The site was left as it was."
            raise BuildError("\n".join([*map(str, found), summary]))


def likely(wrong: str, right: Iterable[str]) -> str:
    """The likely fix for a wrong name: the nearest right one, or else a few to choose from."""
    names = sorted(right)
    if nearest := get_close_matches(wrong, names, n=1, cutoff=0.5):
        return f"Did you mean “{nearest[0]}”?"
    if not names:
        return "Remove it."
    return f"Try {listed(names[:8], 'or')}."
