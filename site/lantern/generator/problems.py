"""Mistakes in content, and warnings about it, gathered so that an author sees them all at once."""

from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from pyrules.wording import counted, listed

EXAMPLES = 4


class BuildError(Exception):
    """The build cannot go on. The message is all that the user sees."""


class Concern(Enum):
    """What is ordinary in somebody's notes, so that the site is built in spite of it."""

    SECRETS = "Pages that may be meant as secrets, and are kept out of the site"
    SYMLINKS = "Symbolic links that are left out"
    ADDRESSES = "Names that come to one address"
    FRONT_MATTER = "Front matter that is passed over"
    BLOCKS = "Blocks that may not be what was meant"
    PICTURES = "Pictures that cannot be shown"
    HEADINGS = "Links to headings that are not there"
    NOTES = "Links that lead nowhere, and are left as plain text"


class Problem(NamedTuple):
    file: Path
    line: int
    message: str

    def __str__(self) -> str:
        here = Path.cwd()
        shown = self.file.relative_to(here) if self.file.is_relative_to(here) else self.file
        return f"{shown.as_posix()}:{self.line}: {self.message}"


class Problems:
    def __init__(self) -> None:
        self.mistakes: set[Problem] = set()
        self._warnings: dict[Concern, set[Problem]] = {}
        self._fixes: dict[Problem, Callable[[], str]] = {}

    def add(self, file: Path, line: int, message: str) -> None:
        self.mistakes.add(Problem(file, line, message))

    def warn(self, concern: Concern, problem: Problem, fix: Callable[[], str] = str) -> None:
        """Finding a likely `fix` is slow, so it is done only for the warnings that are shown."""
        self._warnings.setdefault(concern, set()).add(problem)
        self._fixes[problem] = fix

    def stop_if_any(self, strict: bool = False) -> None:
        """With `strict`, a warning is a mistake too."""
        found = sorted(self.mistakes | self._fixes.keys() if strict else self.mistakes)
        if found:
            summary = f"{counted(len(found), 'mistake')} to mend. The site was left as it was."
            raise BuildError("\n".join([*map(self._with_fix, found), summary]))

    def warnings(self) -> str:
        """The commonest few of each concern, however many there are."""
        if not self._warnings:
            return ""
        groups = (self._group(concern) for concern in Concern if concern in self._warnings)
        summary = f"{counted(len(self._fixes), 'warning')}. --strict lists them all, and fails."
        return "\n".join([*(line for group in groups for line in group), summary])

    def _group(self, concern: Concern) -> Iterator[str]:
        alike: dict[str, list[Problem]] = {}
        for problem in sorted(self._warnings[concern]):
            alike.setdefault(problem.message, []).append(problem)
        commonest = sorted(alike.values(), key=len, reverse=True)
        yield f"{concern.value}:"
        for first, *others in commonest[:EXAMPLES]:
            elsewhere = f" (and in {counted(len(others), 'other place')})" if others else ""
            yield f"  {self._with_fix(first)}{elsewhere}"
        if rest := sum(map(len, commonest[EXAMPLES:])):
            yield f"  and {rest:,} more."

    def _with_fix(self, problem: Problem) -> str:
        return f"{problem} {self._fixes.get(problem, str)()}".rstrip()


def nearest(wrong: str, right: Iterable[str], cutoff: float = 0.8) -> str:
    """The fix for a name that is very like a right one, and otherwise nothing."""
    close = get_close_matches(wrong, list(right), n=1, cutoff=cutoff)
    return f"Did you mean “{close[0]}”?" if close else ""


def likely(wrong: str, right: Iterable[str]) -> str:
    """The likely fix for a wrong name: the nearest right one, or else a few to choose from."""
    names = sorted(right)
    if fix := nearest(wrong, names, cutoff=0.5):
        return fix
    if not names:
        return "Remove it."
    return f"Try {listed(names[:8], 'or')}."
