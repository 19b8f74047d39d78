"""Where Lantern's own files are, in a checkout and in an installed wheel alike."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_dir

import pyrules

LANTERN = Path(__file__).resolve().parent.parent
PYRULES = Path(pyrules.__file__).resolve().parent
SHELL = LANTERN / "shell"
WIDGETS = LANTERN / "widgets"
CACHED_ARCHIVES = 100

_INSTALLED = (LANTERN / "stock").is_dir()
STOCK_CONTENT = LANTERN / "stock/content" if _INSTALLED else LANTERN.parent.parent / "content"
PACKAGE_LOCK = (LANTERN / "stock" if _INSTALLED else LANTERN.parent) / "package-lock.json"


def cache() -> Path:
    """Downloads and compiled archives. Anything in it can be made again."""
    folder = Path(os.environ.get("LANTERN_CACHE") or user_cache_dir("lantern", False)).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that no reader, and no interruption, ever meets half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    partial.write_bytes(data)
    partial.replace(path)


def made_once(key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gave for this `key` before, if that is among the latest in the cache."""
    path = cache() / "archives" / key
    if not path.is_file():
        write_whole(path, make())
        keep_latest(path.parent, CACHED_ARCHIVES)
    path.touch()
    return path.read_bytes()


def keep_latest(folder: Path, count: int) -> None:
    # Another build may be clearing the same folder.
    with suppress(FileNotFoundError):
        for old in sorted(folder.glob("[!.]*"), key=lambda each: each.stat().st_mtime)[:-count]:
            old.unlink()
