"""Everything that Python needs in the browser: Pyodide, a pruned standard library, and the wheels."""

import json
import os
import sys
import tempfile
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import Any

import pyrules
from lantern.generator import archives, bytecode
from lantern.generator.archives import Files, fingerprint, read_folder, wheel_name
from lantern.generator.downloads import MICROPIP_VERSION, micropip_wheel, npm_files
from lantern.generator.places import LANTERN, PYRULES, WIDGETS, cache, write_whole
from lantern.widgets.core.drawing import environment

KEEP_LIST = Path(__file__).with_name("stdlib.txt")
CACHED_ARCHIVES = 60

# A change to how archives are made must not be answered from the cache.
_RECIPE = ("archives.py", "bytecode.py", "runtime.py")


def runtime() -> tuple[dict[str, bytes], dict[str, Any]]:
    """The runtime's files, each at a path that changes when it does, and the worker's list of them."""
    if bytecode.compiler() is None:
        print(bytecode.NO_COMPILER, file=sys.stderr)
    pyodide = npm_files("pyodide", *bytecode.PYODIDE_FILES)
    folder = f"runtime/{fingerprint(pyodide)}/"
    files = {folder + name: data for name, data in pyodide.items()}

    def place(name: str, data: bytes) -> tuple[str, int]:
        path = f"runtime/{fingerprint({name: data})}/{name}"
        files[path] = data
        return path, len(data)

    wheels = {
        name: place(wheel_name(name, version), _wheel(name, version, sources))
        for name, (version, sources) in packages().items()
    }
    lock = json.loads(npm_files("pyodide", "pyodide-lock.json")["pyodide-lock.json"])
    listing = {
        "pyodide": folder,
        "lock": {"info": lock["info"], "packages": {}},
        "wasm": (f"{folder}pyodide.asm.wasm", len(pyodide["pyodide.asm.wasm"])),
        "stdlib": place("python_stdlib.zip", _stdlib()),
        "micropip": wheels.pop("micropip"),
        "wheels": list(wheels.values()),
        "snapshots": not os.environ.get("LANTERN_NO_SNAPSHOTS"),
    }
    version, sources = packages()["pyrules"]
    files[f"wheels/{wheel_name('pyrules', version)}"] = archives.wheel("pyrules", version, sources)
    return files, listing


def packages() -> dict[str, tuple[str, Files]]:
    """The version and source files of each wheel that the browser loads."""
    widgets = read_folder(WIDGETS, "*.py", "*.html", under="lantern/widgets/")
    widgets["lantern/__init__.py"] = (LANTERN / "__init__.py").read_bytes()
    micropip = {
        name.rpartition("/")[2] if ".dist-info/" in name else name: data
        for name, data in archives.unpack(micropip_wheel()).items()
        if name.endswith((".py", "licenses/LICENSE"))
    }
    return {
        "micropip": (MICROPIP_VERSION, micropip),
        "markupsafe": _installed("markupsafe"),
        "jinja2": _installed("jinja2"),
        "pyrules": (
            pyrules.__version__,
            read_folder(PYRULES, "*.py", "py.typed", under="pyrules/"),
        ),
        "lantern_widgets": (pyrules.__version__, widgets),
    }


def _installed(name: str) -> tuple[str, Files]:
    """Our own copy, so that the Jinja that compiles the templates is the one that runs them."""
    files = {}
    for path in metadata.files(name) or ():
        if path.suffix == ".py" or path.name.startswith("LICENSE"):
            files[path.as_posix() if path.suffix == ".py" else path.name] = path.read_binary()
    return metadata.version(name), files


def _wheel(name: str, version: str, sources: Files) -> bytes:
    def make() -> bytes:
        files = bytecode.compiled(with_compiled_templates(sources), bytecode.compiler())
        return archives.wheel(name, version, files)

    versions = f"{version} {metadata.version('jinja2')}".encode()
    return _cached({**sources, "versions": versions}, make)


def with_compiled_templates(sources: Files) -> Files:
    files = {name: data for name, data in sources.items() if not name.endswith(".html")}
    if len(files) < len(sources):
        with tempfile.TemporaryDirectory() as folder:
            environment().compile_templates(folder, ["html"], zip=None, ignore_errors=False)
            files |= read_folder(Path(folder), "*.py", under="lantern/widgets/compiled/")
    return files


def _stdlib() -> bytes:
    (whole,) = npm_files("pyodide", "python_stdlib.zip").values()

    def make() -> bytes:
        keep = set(KEEP_LIST.read_text("utf-8").split())
        files = {name: data for name, data in archives.unpack(whole).items() if name in keep}
        return archives.pack(bytecode.compiled(files, bytecode.compiler()))

    return _cached({"whole": whole, "keep": KEEP_LIST.read_bytes()}, make)


def _cached(inputs: Files, make: Callable[[], bytes]) -> bytes:
    recipe = b"".join(Path(__file__).with_name(name).read_bytes() for name in _RECIPE)
    form = "bytecode" if bytecode.compiler() else "source"
    path = cache() / "archives" / fingerprint({**inputs, form: recipe})
    if not path.is_file():
        write_whole(path, make())
        by_age = sorted(path.parent.glob("[!.]*"), key=lambda each: each.stat().st_mtime)
        for old in by_age[:-CACHED_ARCHIVES]:
            old.unlink(missing_ok=True)
    path.touch()
    return path.read_bytes()
