"""Compile Python for Pyodide ahead of time. Compiling at each start is most of a stock start's cost."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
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

_PYODIDE = "pyodide"
# Compiles each zip that its input names, and answers with the name.
# Docstrings and column numbers are left out, which saves a third of the bytes.
_COMPILE = """
import gc, importlib.util, marshal, sys, zipfile
gc.disable()
for line in sys.stdin:
    batch = line.strip()
    with zipfile.ZipFile(batch + ".in") as sources, zipfile.ZipFile(batch + ".out", "w") as compiled:
        for name in sources.namelist():
            source = sources.read(name)
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            header = importlib.util.MAGIC_NUMBER + b"\\1\\0\\0\\0" + importlib.util.source_hash(source)
            compiled.writestr(name + "c", header + marshal.dumps(code))
    print(batch, flush=True)
"""

_NODE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/mnt", process.cwd());
pyodide.FS.chdir("/mnt");
await pyodide.runPythonAsync(readFileSync("script.py", "utf8")).catch((fault) => {
  console.error(fault.message);
  process.exit(1);
});
"""


@cache
def compiler() -> str | None:
    """The host's Python 3.14, else the pinned Pyodide under Node."""
    for python in (sys.executable if MAGIC_NUMBER == MAGIC else None, shutil.which("python3.14")):
        probe = f"import importlib.util as u; raise SystemExit(u.MAGIC_NUMBER != {MAGIC!r})"
        if python and _succeeds(python, "-I", "-c", probe):
            return python
    node = shutil.which("node")
    recent = "process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)"
    return _PYODIDE if node and _succeeds(node, "-e", recent) else None


def command_for(script: str, folder: Path, python: str = _PYODIDE) -> list[str]:
    """What to run in `folder` so as to run `script`. Pyodide gets its whole standard library."""
    (folder / "script.py").write_text(script, "utf-8")
    if python != _PYODIDE:
        return [python, "-I", "-Xno_debug_ranges", "script.py"]
    names = (*PYODIDE_FILES, "python_stdlib.zip", "pyodide-lock.json")
    for name, data in npm_files("pyodide", *names).items():
        (folder / name).write_bytes(data)
    (folder / "run.mjs").write_text(_NODE, "utf-8")
    return [shutil.which("node") or "node", "run.mjs"]


def compiled(batches: Iterable[Files]) -> Iterator[Files]:
    """Each batch with `name.pyc` where `name.py` was, since zip imports ignore `__pycache__`.

    Pyodide takes seconds to start, so one process compiles them all, and starts while they are made.
    """
    python = compiler()
    if python is None:
        yield from batches
        return
    with tempfile.TemporaryDirectory() as temporary, tempfile.TemporaryFile() as errors:
        folder, sent = Path(temporary), []
        command, pipe = command_for(_COMPILE, folder, python), subprocess.PIPE
        with subprocess.Popen(
            command, 0, cwd=folder, stdin=pipe, stdout=pipe, stderr=errors
        ) as run:
            assert run.stdin is not None
            assert run.stdout is not None
            for number, files in enumerate(batches):
                sent.append(files)
                sources = {name: data for name, data in files.items() if name.endswith(".py")}
                (folder / f"{number}.in").write_bytes(pack(sources))
                # If it has stopped, the reason is reported below.
                with suppress(OSError):
                    run.stdin.write(f"{number}\n".encode())
            run.stdin.close()
            for number, files in enumerate(sent):
                if not run.stdout.readline():
                    errors.seek(0)
                    said = errors.read().decode(errors="replace")[-2_000:]
                    raise BuildError(f"{Path(command[0]).name} failed:\n{said}")
                yield _with_bytecode(files, unpack((folder / f"{number}.out").read_bytes()))


def _with_bytecode(files: Files, bytecode: Files) -> Files:
    if not all(data.startswith(MAGIC) for data in bytecode.values()):
        raise BuildError("The bytecode that was made is not for the pinned Pyodide's Python.")
    return {**{name: data for name, data in files.items() if not name.endswith(".py")}, **bytecode}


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
