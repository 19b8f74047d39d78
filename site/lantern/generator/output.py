"""Write the site, whole or not at all. Only files that an earlier build wrote are replaced or deleted."""

import filecmp
import json
import os
import shutil
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock

from lantern.generator.places import move
from lantern.generator.problems import BuildError

LEDGER = ".lantern-files"
_LOCK = ".lantern-lock"
_WORK = ".lantern-work"

# By path in the site. An author's file, which may be huge, is copied and never held.
SiteFiles = Mapping[str, bytes | Path]
# Takes a function and its arguments, to be called if the build fails later.
_OnFailure = Callable[..., object]


def written_before(out: Path) -> set[str]:
    """What the last build wrote. Refuses a folder that holds somebody else's files instead."""
    is_taken = out.exists() and (not out.is_dir() or any(out.glob("[!.]*")))
    if (out / LEDGER).is_file():
        return _listed_in(out / LEDGER)
    if is_taken:
        raise BuildError(f"{out} was not made by this build. Give --out a new or empty folder.")
    return set()


def write_site(files: SiteFiles, out: Path) -> None:
    """A second build into the same folder waits for the first."""
    if clash := min(files.keys() & _folders_of(files), default=""):
        raise BuildError(f"“{clash}” would be both a file and a folder of the site. Rename yours.")
    out.mkdir(parents=True, exist_ok=True)
    with FileLock(out / _LOCK):
        before = written_before(out)
        stale = before - files.keys()
        changed = _changed(files, before, out)
        shutil.rmtree(out / _WORK, ignore_errors=True)
        (out / _WORK).mkdir()
        try:
            _write(files, changed, stale, out)
        except OSError as fault:
            raise BuildError(f"Could not write the site: {fault}\nIt was left as it was.") from None
        finally:
            shutil.rmtree(out / _WORK, ignore_errors=True)


def _listed_in(ledger: Path) -> set[str]:
    with suppress(ValueError):
        names = json.loads(ledger.read_bytes())
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return set(names)
    raise BuildError(
        f"{ledger} is damaged, so there is no telling which files an earlier build wrote. "
        "Delete that folder and build again."
    )


def _changed(files: SiteFiles, before: set[str], out: Path) -> list[str]:
    """The files to write. Refuses to write over, or through, what no build made."""
    stale = before - files.keys()
    # On Windows and macOS, Map.png may be the map.png that is about to be removed.
    going = {name.casefold(): out / name for name in stale}

    def is_going(path: Path) -> bool:
        if path.is_dir() and not path.is_symlink():
            return all(map(is_going, path.iterdir()))
        twin = going.get(path.relative_to(out).as_posix().casefold())
        return twin is not None and twin.exists() and path.exists() and twin.samefile(path)

    def make_room(path: Path) -> None:
        if os.path.lexists(path) and not is_going(path):
            raise BuildError(f"{path} was not made by a build, and is in the way of one. Move it.")

    for folder in sorted(_folders_of(files)):
        if (path := out / folder).is_symlink() or not path.is_dir():
            make_room(path)
    changed = []
    for name, data in files.items():
        path = out / name
        if name.casefold() in going or not _holds(path, data):
            changed.append(name)
            if name not in before or path.is_dir():
                make_room(path)
    # Pages last, so that one served meanwhile never names a file that is not there yet.
    return sorted(changed, key=lambda name: name.endswith(".html"))


def _holds(path: Path, data: bytes | Path) -> bool:
    if not path.is_file():
        return False
    return filecmp.cmp(path, data, False) if isinstance(data, Path) else path.read_bytes() == data


def _write(files: SiteFiles, changed: list[str], stale: set[str], out: Path) -> None:
    """Everything is written aside first, so that the site itself is changed only by renaming."""
    work = out / _WORK
    # The first ledger owns old and new alike, so that the next build can mend one that was killed.
    ledgers = [json.dumps(sorted(names)).encode() for names in ({*files, *stale}, files)]
    steps: list[tuple[str, bytes | Path | None]] = [
        (LEDGER, ledgers[0]),
        *((name, None) for name in sorted(stale) if _is_removable(out / name, out)),
        *((name, files[name]) for name in changed),
        (LEDGER, ledgers[1]),
    ]
    for number, (_, data) in enumerate(steps):
        if isinstance(data, Path):
            shutil.copyfile(data, work / f"{number}.new")
        elif data is not None:
            (work / f"{number}.new").write_bytes(data)
    with ExitStack() as undo:
        for number, (name, data) in enumerate(steps):
            old = work / f"{number}.old"
            if data is None:
                _remove(out / name, old, out, undo.callback)
            else:
                _put(work / f"{number}.new", out / name, old, undo.callback)
        undo.pop_all()


def _put(new: Path, path: Path, old: Path, on_failure: _OnFailure) -> None:
    _make_folder(path.parent, on_failure)
    if path.is_dir():
        shutil.rmtree(path)  # It holds only empty folders by now.
    if not path.exists():
        on_failure(path.unlink, missing_ok=True)
        move(new, path)
        return
    # A copy is kept, rather than the file moved, so that a page being served is never missing.
    try:
        old.hardlink_to(path)
    except OSError:
        shutil.copyfile(path, old)
    on_failure(move, old, path)
    move(new, path)


def _make_folder(folder: Path, on_failure: _OnFailure) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, on_failure)
        folder.mkdir()
        on_failure(folder.rmdir)


def _is_removable(path: Path, out: Path) -> bool:
    return path.is_file() and path.parent.resolve().is_relative_to(out.resolve())


def _remove(path: Path, old: Path, out: Path, on_failure: _OnFailure) -> None:
    on_failure(_put_back, old, path)
    move(path, old)
    # A folder that is not empty stays, and so does one that Windows has open.
    with suppress(OSError):
        for folder in path.relative_to(out).parents[:-1]:
            (out / folder).rmdir()
            on_failure((out / folder).mkdir)


def _put_back(old: Path, path: Path) -> None:
    if old.exists():
        move(old, path)


def _folders_of(names: Collection[str]) -> set[str]:
    return {folder for name in names for folder in _above(name)}


def _above(name: str) -> Iterator[str]:
    while name := name.rpartition("/")[0]:
        yield name
