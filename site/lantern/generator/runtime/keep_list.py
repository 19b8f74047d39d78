"""Work out which files of the standard library the browser needs, and when: `make stdlib`."""

import ast
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from lantern.generator.runtime import bytecode, wheels
from lantern.generator.runtime.pyodide import KEEP_LIST, LATER_LIST
from lantern.generator.runtime.wheels import Package

# Loaded by name or only on rare paths, where neither a trace nor an import statement shows them.
_ENCODINGS = (
    "ascii",
    "cp437",
    "cp1252",
    "latin_1",
    "utf_8_sig",
    "utf_16",
    "utf_16_be",
    "utf_16_le",
    "utf_32",
)
_UNSEEN = tuple(f"encodings.{name}" for name in _ENCODINGS)

_TRACE = """
import importlib, json, sys, traceback, zipfile
job = json.load(open("job.json"))
zipfile.ZipFile(job["wheels"][0]).extractall("/tmp/micropip")
sys.path.append("/tmp/micropip")
import micropip
await micropip.install([f"emfs:/mnt/{name}" for name in job["wheels"][1:]], deps=False)
try:
    json.lod
except AttributeError:
    traceback.format_exc()
stages = []
for names in job["stages"]:
    for name in names:
        importlib.import_module(name)
    # A frozen module is part of the WebAssembly, and its file is never read.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = [spec.origin for spec in specs if spec and ".zip/" in (spec.origin or "")]
    stages.append([file.partition(".zip/")[2] for file in files])
with open("trace.json", "w") as trace:
    json.dump(stages, trace)
"""


def browser_modules() -> list[str]:
    """Our modules that run in the browser, and every standard module that they name."""
    start, parts = wheels.ours()
    return _modules([*start, *parts.values()])


def _modules(packages: list[Package]) -> list[str]:
    modules = set()
    for package in packages:
        for name, source in package.files.items():
            if name.endswith(".py") and name.startswith(("pyrules/", "lantern/")):
                modules.add(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
                modules |= _standard_imports(source)
    return sorted(modules)


def _standard_imports(source: bytes) -> set[str]:
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def trace() -> tuple[set[str], set[str]]:
    """The files that a start needs, and those that can wait."""
    with tempfile.TemporaryDirectory() as temporary:
        folder, packages = Path(temporary), wheels.everything()
        for package in packages:
            (folder / package.file_name).write_bytes(package.wheel())
        job = {
            "wheels": [each.file_name for each in packages],
            "stages": [
                ["lantern.widgets.entry", "lantern.widgets.common.dice", *_UNSEEN],
                [*browser_modules(), *wheels.borrowed_modules()],
            ],
        }
        (folder / "job.json").write_text(json.dumps(job))
        subprocess.run(bytecode.command_for(_TRACE, folder), cwd=folder, check=True)
        first, every = json.loads((folder / "trace.json").read_text())
    # A package is imported from one place, so it cannot be split.
    started = {file.partition("/")[0] for file in first}
    later = {file for file in every if file.partition("/")[0] not in started}
    return set(every) - later, later


if __name__ == "__main__":
    for path, files in zip((KEEP_LIST, LATER_LIST), trace(), strict=True):
        path.write_text("\n".join(sorted(files)) + "\n")
