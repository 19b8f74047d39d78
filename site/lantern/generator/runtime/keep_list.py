"""Work out which files of the standard library the browser needs: `make stdlib` rewrites the list."""

import ast
import json
import sys
import tempfile
from pathlib import Path

from lantern.generator.runtime import bytecode, wheels
from lantern.generator.runtime.pyodide import KEEP_LIST
from lantern.widgets.entry import FETCHED_ON_USE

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
_UNSEEN = ("difflib", *(f"encodings.{name}" for name in _ENCODINGS))

_TRACE = """
import importlib, json, sys, traceback, zipfile
job = json.load(open("job.json"))
zipfile.ZipFile(job["wheels"][0]).extractall("/tmp/micropip")
sys.path.append("/tmp/micropip")
import micropip
await micropip.install([f"emfs:/mnt/{name}" for name in job["wheels"][1:]], deps=False)
for name in job["modules"]:
    importlib.import_module(name)
try:
    json.lod
except AttributeError:
    traceback.format_exc()
files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
with open("trace.json", "w") as trace:
    json.dump([file.partition(".zip/")[2] for file in files if ".zip/" in file], trace)
"""


def browser_modules() -> list[str]:
    """Our modules that run in the browser, and every standard module that they name."""
    modules = set()
    start, parts = wheels.ours()
    for package in (*start, *parts.values()):
        for name, source in package.files.items():
            if name.endswith(".py") and name.startswith(("pyrules/", "lantern/")):
                modules.add(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
                modules |= _standard_imports(source)
    return sorted({*modules, *FETCHED_ON_USE})


def _standard_imports(source: bytes) -> set[str]:
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def trace() -> list[str]:
    with tempfile.TemporaryDirectory() as temporary:
        folder, packages = Path(temporary), wheels.everything()
        for package in packages:
            (folder / package.file_name).write_bytes(package.wheel(None))
        job = {
            "wheels": [each.file_name for each in packages],
            "modules": [*browser_modules(), *_UNSEEN],
        }
        (folder / "job.json").write_text(json.dumps(job))
        bytecode.run_in_pyodide(_TRACE, folder)
        return sorted(set(json.loads((folder / "trace.json").read_text())))


if __name__ == "__main__":
    KEEP_LIST.write_text("\n".join(trace()) + "\n")
