"""Zip files and wheels, byte for byte the same from the same files."""

import fnmatch
import hashlib
import io
import os
import re
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

Files = Mapping[str, bytes]


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode())
        digest.update(files[name])
    return digest.hexdigest()[:12]


def read_folder(folder: Path, *patterns: str, under: str = "") -> dict[str, bytes]:
    """The files at any depth whose names match. Hidden ones, such as macOS's `.DS_Store`, never do."""
    matches = re.compile("|".join(map(fnmatch.translate, patterns))).match
    found = {}
    # A build reads hundreds of files, and `pathlib` would take three times as long.
    for here, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name != "__pycache__"]
        inside = f"{here}/"[len(str(folder)) + 1 :].replace(os.sep, "/")
        for name in filter(matches, names):
            if name[0] != ".":
                with open(f"{here}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                    found[under + inside + name] = file.read()
    return dict(sorted(found.items()))


def pack(files: Files) -> bytes:
    """Stored, not deflated: the browser's archives are gzipped whole."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def unpack(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def wheel(name: str, version: str, files: Files, requires: Iterable[str] = ()) -> bytes:
    """Files outside any folder, such as licences, go with the metadata."""
    info = f"{name}-{version}.dist-info"
    about = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    about += [f"Requires-Dist: {requirement}" for requirement in requires]
    contents = {
        **{f"{info}/{path}" if "/" not in path else path: data for path, data in files.items()},
        f"{info}/METADATA": "\n".join([*about, ""]).encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    # Slow to import, and most builds find their wheels in the cache.
    from wheel.wheelfile import WheelFile

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"{name}-{version}-py3-none-any.whl"
        with WheelFile(path, "w", zipfile.ZIP_STORED) as archive:
            for inside in sorted(contents):
                archive.writestr(inside, contents[inside])
        # Packed again, to take the time of day out of it.
        return pack(unpack(path.read_bytes()))
