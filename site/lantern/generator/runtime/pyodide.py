"""Everything that Python needs in the browser: Pyodide, a pruned standard library, and the wheels."""

import gzip
import json
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from lantern.generator.places import keep, made_before, made_once
from lantern.generator.progress import progress
from lantern.generator.runtime import archives, bytecode, wheels
from lantern.generator.runtime.archives import Files, fingerprint
from lantern.generator.runtime.downloads import MICROPIP_VERSION, npm_files
from lantern.generator.runtime.wheels import Package
from lantern.widgets.entry import FETCHED_ON_USE, LIBRARY
from pyrules.wording import counted

KEEP_LIST = Path(__file__).with_name("stdlib.txt")
LATER_LIST = Path(__file__).with_name("stdlib-later.txt")

# A change to how archives are made must not be answered from the cache.
_RECIPE = ("archives.py", "bytecode.py", "pyodide.py", "wheels.py", "../../widgets/core/drawing.py")
# A start makes no garbage worth collecting. The worker turns collection on once it has finished.
_NO_COLLECTING = b"import gc\ngc.disable()\n"


class _Archive(NamedTuple):
    """`inputs` is whatever its contents depend on, so that a build need not make them to know it."""

    name: str
    inputs: Files
    sources: Callable[[], Files]
    pack: Callable[[Files], bytes] = archives.pack


def runtime() -> tuple[dict[str, bytes], dict[str, Any]]:
    """The runtime's files, each at a path that changes when it does, and the worker's list of them."""
    if bytecode.compiler() is None:
        print(bytecode.NO_COMPILER, file=sys.stderr)
    pyodide = npm_files("pyodide", *bytecode.PYODIDE_FILES, "package.json")
    folder = f"runtime/pyodide-{json.loads(pyodide.pop('package.json'))['version']}/"
    files = {folder + name: data for name, data in pyodide.items()}
    recipe = {name: (Path(__file__).parent / name).read_bytes() for name in _RECIPE}
    recipe["tools"] = f"{bytecode.compiler() is None} {jinja2.__version__} {folder}".encode()

    rules = wheels.rules()
    start, ours = wheels.ours(rules)
    stdlib = _standard("python_stdlib.zip", KEEP_LIST, {"sitecustomize.py": _NO_COLLECTING})
    micropip = _wheel("micropip", MICROPIP_VERSION, {}, lambda: wheels.micropip().files)
    first = [*map(_borrowed, wheels.JINJA), *map(_own, start)]
    parts = {
        **{part: _borrowed(part) for part in FETCHED_ON_USE},
        LIBRARY: _standard("library.zip", LATER_LIST, {}),
        **{part: _own(package) for part, package in ours.items()},
    }
    made = _made([stdlib, micropip, *first, *parts.values()], recipe)

    def place(archive: _Archive) -> tuple[str, int]:
        data = made[archive.name]
        path = f"runtime/{fingerprint({archive.name: data})}/{archive.name}.gzip"
        files[path] = data
        return path, len(data)

    lock = json.loads(npm_files("pyodide", "pyodide-lock.json")["pyodide-lock.json"])
    listing = {
        "pyodide": folder,
        "lock": {"info": lock["info"], "packages": {}},
        "wasm": (f"{folder}pyodide.asm.wasm", len(pyodide["pyodide.asm.wasm"])),
        "stdlib": place(stdlib),
        "micropip": place(micropip),
        "wheels": list(map(place, first)),
        "parts": {part: place(archive) for part, archive in parts.items()},
        "snapshots": not os.environ.get("LANTERN_NO_SNAPSHOTS"),
    }
    files[f"wheels/{rules.file_name}"] = made_once(
        fingerprint({**recipe, **rules.files}), rules.wheel
    )
    return files, listing


def _made(wanted: list[_Archive], recipe: Files) -> dict[str, bytes]:
    """Each archive by its name, compiled and gzipped. Those not in the cache are made together."""
    made, missing = {}, {}
    for archive in wanted:
        key = fingerprint({**recipe, **archive.inputs, "name": archive.name.encode()})
        if data := made_before(key):
            made[archive.name] = data
        else:
            missing[key] = archive
    if missing:
        compiled = bytecode.compiled(archive.sources() for archive in missing.values())
        doing = f"Compiling {counted(len(missing), 'archive')} of Python for the browser"
        with progress(doing, len(missing), "archive") as advance:
            for (key, archive), files in zip(missing.items(), compiled, strict=True):
                made[archive.name] = keep(key, gzip.compress(archive.pack(files), mtime=0))
                advance(1)
    return made


def _wheel(name: str, version: str, inputs: Files, sources: Callable[[], Files]) -> _Archive:
    file_name = Package(name, version, {}).file_name
    return _Archive(file_name, inputs, sources, partial(archives.wheel, name, version))


def _own(package: Package) -> _Archive:
    return _wheel(package.name, package.version, package.files, package.modules)


def _borrowed(module: str) -> _Archive:
    return _wheel(*wheels.release(module), {}, lambda: wheels.borrowed(module).files)


def _standard(name: str, listing: Path, more: Files) -> _Archive:
    return _Archive(
        name, {"keep": listing.read_bytes()}, lambda: {**_standard_files(listing), **more}
    )


def _standard_files(listing: Path) -> Files:
    (whole,) = npm_files("pyodide", "python_stdlib.zip").values()
    kept = set(listing.read_text("utf-8").split())
    return {name: data for name, data in archives.unpack(whole).items() if name in kept}
