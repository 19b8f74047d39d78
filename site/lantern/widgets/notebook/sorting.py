"""Which of the files that a reader has chosen are pages or pictures, and why the rest are not."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lantern.widgets.notebook import limits, paths
from pyrules.wording import listed

PAGE_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd", ".txt")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".avif", ".bmp", ".heic")
_OTHER_PROGRAMS = ("node_modules", "__macosx", "thumbs.db", "desktop.ini")

HIDDEN = "Hidden, or another program's own."
NEITHER = f"Neither a picture nor a page, which ends in {listed(('.md', '.txt'), 'or')}."


class Chosen(NamedTuple):
    """A file. `number` is its place among those chosen, by which the shell knows it."""

    number: int
    path: str
    size: int


@dataclass
class Sorted:
    """`left_out` gives the reason, by path. A hidden folder is named once for all that it holds."""

    pages: list[Chosen] = field(default_factory=list)
    pictures: list[Chosen] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)


def sort(files: Sequence[Chosen]) -> Sorted:
    found, seen = Sorted(), set[str]()
    for file in files:
        path, suffix = file.path, paths.suffix_of(file.path).lower()
        is_page = suffix in PAGE_SUFFIXES
        most = limits.PAGE_BYTES if is_page else limits.PICTURE_BYTES
        if hidden := _hidden_part(path):
            found.left_out[hidden] = HIDDEN
        elif not is_page and suffix not in PICTURE_SUFFIXES:
            found.left_out[path[: paths.LONGEST]] = NEITHER
        elif len(path) > paths.LONGEST:
            found.left_out[path[: paths.LONGEST]] = f"Its path is over {paths.LONGEST} characters."
        elif file.size > most:
            found.left_out[path] = f"It is over {most // limits.MB} MB."
        elif path.casefold() in seen:
            found.left_out[path] = "Another file has the same name."
        else:
            seen.add(path.casefold())
            (found.pages if is_page else found.pictures).append(file)
    return found


def _hidden_part(path: str) -> str:
    parts = path.split("/")
    for depth, part in enumerate(parts, 1):
        if part.startswith(".") or part.lower() in _OTHER_PROGRAMS:
            return "/".join(parts[:depth])
    return ""
