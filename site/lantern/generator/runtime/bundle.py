"""Join the shell's modules with esbuild. Each request costs a start some milliseconds, even offline."""

import platform
import posixpath
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from lantern.generator.places import PACKAGE_LOCK, made_once
from lantern.generator.problems import BuildError
from lantern.generator.runtime.archives import Files, fingerprint, pack, read_folder, unpack
from lantern.generator.runtime.downloads import npm_program

# npm's names for the processors that Python calls something else.
_PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "armv7l": "arm", "i686": "ia32"}
# Names are kept, so that a reader's stack trace still means something.
_FLAGS = ("--minify-whitespace", "--minify-syntax", "--charset=utf8", "--log-level=error")
_ON_USE = re.compile(rb'(?<!\{)\bimport\("(\.[^"]+)"\)')
_NOT_OURS = ("vendor/", "node_modules/")


def modules(sources: Files, entry: str) -> Files:
    """The entry with all that it imports. What it imports only on use becomes a file beside it."""
    return _esbuild(sources, entry, "--bundle", "--splitting", "--format=esm")


def tied_to(entry: str, sources: Files) -> Files:
    """Have each of our modules that is imported on use import `entry`, which has run by then.

    esbuild would otherwise cut the entry into a file for each set of them that shares some of it.
    """
    tied = dict(sources)
    for path, source in sources.items():
        for target in _ON_USE.findall(source) if not path.startswith(_NOT_OURS) else ():
            name = posixpath.normpath(posixpath.join(posixpath.dirname(path), target.decode()))
            if name in sources and not name.startswith(_NOT_OURS):
                up = "../" * name.count("/")
                tied[name] = f'import "./{up}{entry}";'.encode() + sources[name]
    return tied


def shrunk(name: str, source: bytes) -> bytes:
    """A style sheet or a plain script, without its comments and spaces."""
    return _esbuild({name: source}, name)[name]


def _esbuild(sources: Files, *arguments: str) -> Files:
    recipe = repr((arguments, _FLAGS)).encode() + PACKAGE_LOCK.read_bytes()
    key = fingerprint({**sources, "": recipe})
    return unpack(made_once(key, lambda: pack(_run(sources, arguments))))


def _run(sources: Files, arguments: tuple[str, ...]) -> Files:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, data in sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        command = [str(_program()), *arguments, *_FLAGS, "--outbase=.", "--outdir=out"]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        except OSError as fault:
            raise BuildError(
                f"Could not run esbuild: {fault}\nSet LANTERN_CACHE to a folder where programs can run."
            ) from None
        if done.returncode:
            raise BuildError(f"esbuild failed:\n{done.stderr[-2_000:]}")
        return read_folder(folder / "out", "*.*")


def _program() -> Path:
    system, processor = sys.platform.rstrip("0123456789"), platform.machine().lower()
    processor = _PROCESSORS.get(processor, processor)
    if system == "win":
        return npm_program(f"@esbuild/win32-{processor}", "esbuild.exe")
    return npm_program(f"@esbuild/{system}-{processor}", "bin/esbuild")
