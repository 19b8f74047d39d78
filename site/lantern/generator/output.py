"""Write the site. Only files that an earlier build wrote are ever replaced or deleted."""

import json
from pathlib import Path

from lantern.generator.places import write_whole
from lantern.generator.problems import BuildError
from lantern.generator.runtime.archives import Files

LEDGER = ".lantern-files"


def written_before(out: Path) -> set[str]:
    """What the last build wrote. Refuses a folder that holds somebody else's files instead."""
    if (out / LEDGER).is_file():
        return set(json.loads((out / LEDGER).read_bytes()))
    if out.exists() and (not out.is_dir() or any(out.glob("[!.]*"))):
        raise BuildError(f"{out} was not made by this build. Give --out a new or empty folder.")
    return set()


def write_site(files: Files, out: Path) -> None:
    before = written_before(out)
    write_whole(out / LEDGER, json.dumps(sorted(before | files.keys())).encode())
    # Pages last, so that one served meanwhile never names a file that is not there yet.
    for name in sorted(files, key=lambda name: name.endswith(".html")):
        path = out / name
        if not (path.is_file() and path.read_bytes() == files[name]):
            write_whole(path, files[name])
    for name in before - files.keys():
        _remove(out / name, out)
    write_whole(out / LEDGER, json.dumps(sorted(files)).encode())


def _remove(path: Path, out: Path) -> None:
    if path.resolve().is_relative_to(out.resolve()):
        path.unlink(missing_ok=True)
        for folder in path.parents:
            if folder == out or not folder.is_dir() or any(folder.iterdir()):
                break
            folder.rmdir()
