"""Where a page or a picture is filed: folders and a name, joined by slashes."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable

from pyrules import RulesError

LONGEST = 400
_CONTROLS = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_DIGITS = re.compile(r"([0-9]+)")


def tidy(path: str) -> str:
    r"""The path as it is stored. It never leads out of the folder that it is exported to.

    >>> tidy("/Vault\\..\\places// Old Mill.md")
    'Vault/places/Old Mill.md'
    """
    parts = _CONTROLS.sub("", unicodedata.normalize("NFC", path)).replace("\\", "/").split("/")
    return "/".join(part for part in map(str.strip, parts) if part not in ("", ".", ".."))


def check(path: str) -> None:
    if not path or len(path) > LONGEST or path != tidy(path):
        raise RulesError(f"“{path:.40}” is not a path of up to {LONGEST} characters.")


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def suffix_of(path: str) -> str:
    _, dot, suffix = path.rpartition("/")[2].rpartition(".")
    return dot + suffix if dot else ""


def name_of(path: str) -> str:
    """
    >>> name_of("Vault/St. Anne's.md")
    "St. Anne's"
    """
    return path.rpartition("/")[2].removesuffix(suffix_of(path))


def common_folder(several: Iterable[str]) -> str:
    return posixpath.commonpath([folder_of(path) for path in several])


def within(path: str, folder: str) -> bool:
    return not folder or path.startswith(folder + "/")


def in_order(name: str) -> list[str]:
    """A key to sort by, as a person would.

    >>> sorted(["Night 10", "night 2", "Émile"], key=in_order)
    ['Émile', 'night 2', 'Night 10']
    """
    pieces = _DIGITS.split(unicodedata.normalize("NFD", name).casefold())
    return [piece.zfill(12) if at % 2 else piece for at, piece in enumerate(pieces)]
