"""The style sheet, scripts, fonts and runtime that every page shares."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from lantern.generator.places import SHELL
from lantern.generator.runtime import bundle
from lantern.generator.runtime.archives import Files, fingerprint, read_folder
from lantern.generator.runtime.downloads import npm_files, npm_licence
from lantern.generator.runtime.imports import npm_imports
from lantern.generator.runtime.pyodide import runtime

FONTS = {
    "@fontsource-variable/literata": (
        "files/literata-latin-wght-normal.woff2",
        "files/literata-latin-wght-italic.woff2",
    ),
    "@fontsource/im-fell-english": ("files/im-fell-english-latin-400-normal.woff2",),
}
# The first line of each `js/vendor/NAME.d.ts` says which file of which package stands in its place.
_VENDORED = re.compile(r"// The build puts ((?:@[^/]+/)?[^/]+)/(\S+) here")
_OF_THE_LIVE_TABLE = re.compile(r"live/|vendor/nostr/|\d-live\b")
_NO_STARTER = {"live/start.js": b"export function startLive() {}"}


@dataclass(frozen=True)
class Assets:
    """Paths are from the top of the site. `build` changes whenever any of the files does."""

    files: dict[str, bytes]
    style: str
    scripts: str
    runtime: dict[str, Any]
    build: str


def collect(has_live_table: bool) -> Assets:
    # A first build fetches the shell's libraries while another process compiles the Python.
    with ThreadPoolExecutor(1) as beside:
        shell = beside.submit(_shell, has_live_table)
        files, listing = runtime()
    if not has_live_table:
        del files[listing["parts"].pop("live")[0]]
    more, style, scripts = shell.result()
    files |= more | read_folder(SHELL / "icons", "*.*") | _scenario()
    return Assets(files, style, scripts, listing, fingerprint(dict.fromkeys(files, b"")))


def _shell(has_live_table: bool) -> tuple[dict[str, bytes], str, str]:
    """Its files, the path of its style sheet, and the folder of its scripts."""
    files = {}
    sources, sheets = (
        read_folder(SHELL / "js", "*.js", "*.d.ts"),
        read_folder(SHELL / "css", "*.css"),
    )
    if not has_live_table:
        sources, sheets = _without_live_table(sources) | _NO_STARTER, _without_live_table(sheets)
    scripts = {path: data for path, data in sources.items() if path.endswith(".js")}
    packages = set(FONTS)
    for path, declaration in sources.items():
        if path.endswith(".d.ts") and (vendored := _VENDORED.match(declaration.decode())):
            package, name = vendored.groups()
            packages.add(package)
            scripts[path.replace(".d.ts", ".js")] = npm_files(package, name)[name]
    imported = npm_imports(scripts[path] for path in scripts if path.startswith("vendor/"))
    for package, modules in imported.items():
        packages.add(package)
        scripts |= {f"node_modules/{package}/{name}": data for name, data in modules.items()}
    for package, names in FONTS.items():
        for name, data in npm_files(package, *names).items():
            files[f"assets/fonts/{name.removeprefix('files/')}"] = data
    for package in packages:
        files[f"assets/licences/{package.rpartition('/')[2]}.txt"] = npm_licence(package)

    # These are fetched with the live table's scripts, and lie beside them.
    later = b"".join(sheets.pop(path) for path in list(sheets) if path.startswith("live/"))
    style = f"assets/{fingerprint(sheets)}.css"
    files[style] = bundle.shrunk("style.css", b"".join(sheets.values()))
    scripts = {
        "early.js": bundle.shrunk("early.js", scripts["gestures.js"] + scripts["early.js"]),
        # Apart, or what the two share would become one more file for each to fetch.
        **bundle.modules(bundle.tied_to("main.js", scripts), "main.js"),
        **bundle.modules(scripts, "worker/main.js"),
    }
    if later:
        scripts["live.css"] = bundle.shrunk("live.css", later)
    folder = f"assets/{fingerprint(scripts)}/"
    files |= {folder + name: data for name, data in scripts.items()}
    return files, style, folder


def _without_live_table(files: Files) -> dict[str, bytes]:
    return {path: data for path, data in files.items() if not _OF_THE_LIVE_TABLE.match(path)}


def _scenario() -> dict[str, bytes]:
    """The scenario that the Notebook offers, with a list of its paths."""
    found = read_folder(SHELL / "scenario", "[!.]*.*")
    files = {**found, "index.json": json.dumps(list(found)).encode()}
    return {f"assets/scenario/{name}": data for name, data in files.items()}
