"""Where a file's page appears in the site."""

import unicodedata
from collections.abc import Container
from functools import lru_cache
from itertools import count
from pathlib import PurePosixPath

from lantern.prose.anchors import slug


def address_of(name: PurePosixPath) -> str:
    """
    >>> [address_of(PurePosixPath(name)) for name in ("coc/index.md", "Our Notes.md", "🎲.md")]
    ['coc/', 'our-notes/', 'game-die/']
    """
    last = _step(name.stem)
    return folder_address(name.parent) + ("" if last == "index" else f"{last}/")


def folder_address(folder: PurePosixPath) -> str:
    return "".join(f"{_step(part)}/" for part in folder.parts)


def folders_above(address: str) -> list[str]:
    """
    >>> folders_above("act-1/mill/")
    ['act-1/mill/', 'act-1/', '']
    """
    steps = address.split("/")[:-1]
    return ["".join(f"{step}/" for step in steps[:depth]) for depth in range(len(steps), -1, -1)]


def next_free(address: str, taken: Container[str]) -> str:
    stem = address.rstrip("/") or "index"
    return next(each for n in count(2) if (each := f"{stem}-{n}/") not in taken)


@lru_cache(4_096)
def _step(name: str) -> str:
    """A name with no letter or digit in it is spelt out."""
    signs = (unicodedata.name(sign, "") for sign in name if unicodedata.category(sign)[0] in "SP")
    return slug(name) or slug(" ".join(signs))[:60] or "page"
