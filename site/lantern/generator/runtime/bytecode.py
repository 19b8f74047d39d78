"""Compile Python for Pyodide ahead of time. Compiling at each start is most of a stock start's cost."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from lantern.generator.places import made_once
from lantern.generator.problems import BuildError
from lantern.generator.runtime.archives import Files, fingerprint, pack, unpack
from lantern.generator.runtime.downloads import npm_files

MAGIC = b"+\x0e\r\n"  # Python 3.14's, which is the pinned Pyodide's.
NO_COMPILER = (
    "Python is shipped as source, so it will start about three times slower in the browser. "
    "To mend that, install Python 3.14 or Node and build again."
)
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

Runner = Callable[[str, Path], None]

# Docstrings and column numbers are left out, which saves a third of the bytes.
_COMPILE = """
import importlib.util, marshal, zipfile
with zipfile.ZipFile("in.zip") as sources, zipfile.ZipFile("out.zip", "w") as compiled:
    for name in sources.namelist():
        source = sources.read(name)
        code = compile(source, name, "exec", dont_inherit=True, optimize=2)
        header = importlib.util.MAGIC_NUMBER + b"\\1\\0\\0\\0" + importlib.util.source_hash(source)
        compiled.writestr(name + "c", header + marshal.dumps(code))
"""

_NODE = """
const { loadPyodide } = await import("./pyodide.mjs");
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/mnt", process.cwd());
pyodide.FS.chdir("/mnt");
await pyodide.runPythonAsync(process.argv[1]);
"""


@cache
def compiler() -> Runner | None:
    """The host's Python 3.14, else the pinned Pyodide under Node."""
    for python in (sys.executable if MAGIC_NUMBER == MAGIC else None, shutil.which("python3.14")):
        probe = f"import importlib.util as u; raise SystemExit(u.MAGIC_NUMBER != {MAGIC!r})"
        if python and _succeeds(python, "-I", "-c", probe):
            return lambda script, folder: _run(
                [str(python), "-I", "-Xno_debug_ranges", "-c", script], folder
            )
    node = shutil.which("node")
    recent = "process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)"
    return run_in_pyodide if node and _succeeds(node, "-e", recent) else None


def run_in_pyodide(script: str, folder: Path) -> None:
    """Run `script` in `folder`, in the pinned Pyodide with its whole standard library."""
    names = (*PYODIDE_FILES, "python_stdlib.zip", "pyodide-lock.json")
    for name, data in npm_files("pyodide", *names).items():
        (folder / name).write_bytes(data)
    _run(["node", "--input-type=module", "-e", _NODE, script], folder)


def compiled(files: Files, run: Runner | None) -> Files:
    """Put `name.pyc` where `name.py` was, since zip imports ignore `__pycache__`."""
    if run is None:
        return files
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "in.zip").write_bytes(pack(sources))
        run(_COMPILE, folder)
        bytecode = unpack((folder / "out.zip").read_bytes())
    if not all(data.startswith(MAGIC) for data in bytecode.values()):
        raise BuildError("The bytecode that was made is not for the pinned Pyodide's Python.")
    return {name: data for name, data in files.items() if name not in sources} | bytecode


def _succeeds(*command: str) -> bool:
    """A success is remembered until the program changes: asking would be a tenth of a build."""
    program = Path(command[0]).resolve()
    about = repr((command, program, program.stat().st_mtime_ns, program.stat().st_size))
    try:
        made_once(
            fingerprint({"probe": about.encode()}),
            lambda: subprocess.check_output(command, stderr=subprocess.DEVNULL),
        )
    except subprocess.CalledProcessError:
        return False
    return True


def _run(command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{done.stderr[-2_000:]}")
