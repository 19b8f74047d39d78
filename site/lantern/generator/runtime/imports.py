"""Find the modules that a browser library imports from other npm packages."""

import posixpath
import re
from collections.abc import Iterable

from lantern.generator.runtime.downloads import npm_files

_IMPORT = re.compile(rb"""\n(?:import|export) [^;("'=]*from ["']([^"']+)["']""")
_PACKAGE = re.compile(r"((?:@[^/]+/)?[^./][^/]*)/?(.*)")


def npm_imports(sources: Iterable[bytes]) -> dict[str, dict[str, bytes]]:
    """Their files by package, each with the `package.json` that lets esbuild drop what is unused."""
    found: dict[str, dict[str, bytes]] = {}
    wanted = [path for source in sources for path in _imports(source, "")]
    while wanted:
        path = wanted.pop()
        if not (parts := _PACKAGE.fullmatch(path)):
            continue
        package, name = parts[1], parts[2] or "index.js"
        if name not in found.setdefault(package, {}):
            found[package] |= npm_files(package, name, "package.json")
            wanted += _imports(found[package][name], posixpath.dirname(f"{package}/{name}"))
    return found


def _imports(source: bytes, folder: str) -> list[str]:
    paths = [path.decode() for path in _IMPORT.findall(b"\n" + source)]
    return [
        posixpath.normpath(f"{folder}/{path}") if folder and path.startswith(".") else path
        for path in paths
    ]
