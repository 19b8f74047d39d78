"""Where Lantern's own files are, in a checkout and in an installed wheel alike."""

import os
from pathlib import Path

import pyrules

LANTERN = Path(__file__).resolve().parent.parent
PYRULES = Path(pyrules.__file__).resolve().parent
SHELL = LANTERN / "shell"
WIDGETS = LANTERN / "widgets"

_INSTALLED = (LANTERN / "stock").is_dir()
STOCK_CONTENT = LANTERN / "stock/content" if _INSTALLED else LANTERN.parent.parent / "content"
PACKAGE_LOCK = (LANTERN / "stock" if _INSTALLED else LANTERN.parent) / "package-lock.json"


def cache() -> Path:
    """Downloads and compiled archives. Anything in it can be made again."""
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lantern"
    folder = Path(os.environ.get("LANTERN_CACHE") or usual)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that no reader, and no interruption, ever meets half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    partial.write_bytes(data)
    partial.replace(path)
