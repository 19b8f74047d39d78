"""Where Lantern's own files are, in a checkout and in an installed wheel alike."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_dir

import pyrules

LANTERN = Path(__file__).resolve().parent.parent
PYRULES = Path(pyrules.__file__).resolve().parent
SHELL = LANTERN / "shell"
WIDGETS = LANTERN / "widgets"
CACHED_ARCHIVES = 200
_TRIES_ON_WINDOWS = 40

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
    move(partial, path)


def move(source: Path, target: Path) -> None:
    """Windows refuses while a server or a virus scanner has either file open, which is seldom for long."""
    for _ in range(_TRIES_ON_WINDOWS if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.05)
    source.replace(target)


def made_before(key: str) -> bytes | None:
    """What was kept under `key`, if that is among the latest in the cache."""
    path = cache() / "archives" / key
    try:
        os.utime(path)
        return path.read_bytes()
    except FileNotFoundError:
        return None


def keep(key: str, data: bytes) -> bytes:
    write_whole(cache() / "archives" / key, data)
    keep_latest(cache() / "archives", CACHED_ARCHIVES)
    return data


def made_once(key: str, make: Callable[[], bytes]) -> bytes:
    data = made_before(key)
    return keep(key, make()) if data is None else data


def keep_latest(folder: Path, count: int) -> None:
    # Another build may be clearing the same folder.
    with suppress(OSError):
        for old in sorted(folder.glob("[!.]*"), key=lambda each: each.stat().st_mtime)[:-count]:
            old.unlink()
