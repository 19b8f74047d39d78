"""`lantern new`: the files that start a table's own handbook."""

import json
import tomllib
from importlib import metadata
from pathlib import Path

import pyrules
from lantern.generator.places import LANTERN, PACKAGE_LOCK, PYRULES, SHELL, STOCK_CONTENT
from lantern.generator.problems import BuildError
from lantern.generator.runtime import archives
from lantern.generator.runtime.archives import read_folder

# Hidden files are awkward to package, so these are kept under plain names.
_RENAMED = {"ignore.txt": ".gitignore", "site.yml": ".github/workflows/site.yml"}


def start_handbook(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise BuildError(f"{folder} already has files in it. Name a new or empty folder.")
    words = folder.resolve().name.replace("-", " ").replace("_", " ")
    title = json.dumps(words[:1].upper() + words[1:], ensure_ascii=False).encode()
    # Named in full, since cmd and PowerShell do not expand a `*`.
    wheel = f"vendor/lantern_handbook-{pyrules.__version__}-py3-none-any.whl"
    files = {
        _RENAMED.get(name, name): data.replace(b"WHEEL", wheel.encode()).replace(b'"TITLE"', title)
        for name, data in read_folder(SHELL / "starter", "*.*").items()
    }
    files[wheel] = _own_wheel()
    for name, data in files.items():
        if not (folder / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)


def _own_wheel() -> bytes:
    """This very Lantern, so that the handbook's workflow needs no address to install it from."""
    files = read_folder(PYRULES, "*.*", under="pyrules/") | read_folder(
        LANTERN, "*.*", under="lantern/"
    )
    files |= read_folder(STOCK_CONTENT, "*.*", under="lantern/stock/content/")
    files["lantern/stock/package-lock.json"] = PACKAGE_LOCK.read_bytes()
    files["entry_points.txt"] = b"[console_scripts]\nlantern = lantern.generator.cli:main\n"
    project = STOCK_CONTENT.parent / "pyproject.toml"
    if project.is_file():
        requires = tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"]
    else:
        requires = metadata.requires("lantern-handbook") or []
    return archives.wheel("lantern_handbook", pyrules.__version__, files, requires)
