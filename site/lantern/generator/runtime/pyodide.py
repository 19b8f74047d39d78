"""Everything that Python needs in the browser: Pyodide, a pruned standard library, and the wheels."""

import gzip
import json
import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any

from lantern.generator.places import made_once
from lantern.generator.runtime import archives, bytecode, wheels
from lantern.generator.runtime.archives import Files, fingerprint
from lantern.generator.runtime.downloads import npm_files
from lantern.generator.runtime.wheels import Package
from lantern.widgets.entry import FETCHED_ON_USE, LIBRARY

KEEP_LIST = Path(__file__).with_name("stdlib.txt")
LATER_LIST = Path(__file__).with_name("stdlib-later.txt")

# A change to how archives are made must not be answered from the cache.
_RECIPE = ("archives.py", "bytecode.py", "pyodide.py", "wheels.py", "../../widgets/core/drawing.py")
# A start makes no garbage worth collecting. The worker turns collection on once it has finished.
_NO_COLLECTING = b"import gc\ngc.disable()\n"


def runtime() -> tuple[dict[str, bytes], dict[str, Any]]:
    """The runtime's files, each at a path that changes when it does, and the worker's list of them."""
    if bytecode.compiler() is None:
        print(bytecode.NO_COMPILER, file=sys.stderr)
    pyodide = npm_files("pyodide", *bytecode.PYODIDE_FILES, "package.json")
    folder = f"runtime/pyodide-{json.loads(pyodide.pop('package.json'))['version']}/"
    files = {folder + name: data for name, data in pyodide.items()}
    recipe = {name: (Path(__file__).parent / name).read_bytes() for name in _RECIPE}
    recipe["tools"] = (
        f"{bytecode.compiler() is None} {metadata.version('jinja2')} {folder}".encode()
    )

    def place(name: str, inputs: Files, make: Callable[[], bytes]) -> tuple[str, int]:
        key = fingerprint({**recipe, **inputs, "name": name.encode()})
        data = made_once(key, lambda: gzip.compress(make(), mtime=0))
        path = f"runtime/{fingerprint({name: data})}/{name}.gzip"
        files[path] = data
        return path, len(data)

    def place_wheel(package: Package) -> tuple[str, int]:
        return place(package.file_name, package.files, partial(package.wheel, bytecode.compiler()))

    def place_borrowed(module: str) -> tuple[str, int]:
        """Known by its version, so that a build need not read it."""
        name, version = wheels.release(module)
        return place(
            Package(name, version, {}).file_name,
            {},
            lambda: wheels.borrowed(module).wheel(bytecode.compiler()),
        )

    lock = json.loads(npm_files("pyodide", "pyodide-lock.json")["pyodide-lock.json"])
    rules = wheels.rules()
    start, parts = wheels.ours(rules)
    listing = {
        "pyodide": folder,
        "lock": {"info": lock["info"], "packages": {}},
        "wasm": (f"{folder}pyodide.asm.wasm", len(pyodide["pyodide.asm.wasm"])),
        "stdlib": place("python_stdlib.zip", {"keep": KEEP_LIST.read_bytes()}, _stdlib),
        "micropip": place_wheel(wheels.micropip()),
        "wheels": [*map(place_borrowed, wheels.JINJA), *map(place_wheel, start)],
        "parts": {
            **{part: place_wheel(package) for part, package in parts.items()},
            **{part: place_borrowed(part) for part in FETCHED_ON_USE},
            LIBRARY: place("library.zip", {"keep": LATER_LIST.read_bytes()}, _later_stdlib),
        },
        "snapshots": not os.environ.get("LANTERN_NO_SNAPSHOTS"),
    }
    files[f"wheels/{rules.file_name}"] = made_once(
        fingerprint({**recipe, **rules.files}), partial(rules.wheel, None)
    )
    return files, listing


def _stdlib() -> bytes:
    files = {**_standard_files(KEEP_LIST), "sitecustomize.py": _NO_COLLECTING}
    return archives.pack(bytecode.compiled(files, bytecode.compiler()))


def _later_stdlib() -> bytes:
    return archives.pack(bytecode.compiled(_standard_files(LATER_LIST), bytecode.compiler()))


def _standard_files(listing: Path) -> Files:
    (whole,) = npm_files("pyodide", "python_stdlib.zip").values()
    keep = set(listing.read_text("utf-8").split())
    return {name: data for name, data in archives.unpack(whole).items() if name in keep}
