"""The style sheet, scripts, fonts and runtime that every page shares."""

import re
from dataclasses import dataclass
from typing import Any

from lantern.generator.archives import fingerprint, read_folder
from lantern.generator.downloads import npm_files
from lantern.generator.places import SHELL
from lantern.generator.runtime import runtime

FONTS = {
    "@fontsource-variable/literata": (
        "files/literata-latin-wght-normal.woff2",
        "files/literata-latin-wght-italic.woff2",
    ),
    "@fontsource/im-fell-english": ("files/im-fell-english-latin-400-normal.woff2",),
}
LIBRARIES = {"idb": "build/index.js", "idiomorph": "dist/idiomorph.esm.js"}


@dataclass(frozen=True)
class Assets:
    """Paths are from the top of the site. `build` changes whenever any of the files does."""

    files: dict[str, bytes]
    style: str
    scripts: str
    runtime: dict[str, Any]
    build: str


def collect() -> Assets:
    files, listing = runtime()
    scripts = read_folder(SHELL / "js", "*.js")
    for package, name in LIBRARIES.items():
        scripts[f"vendor/{package}.js"] = _without_block_comments(npm_files(package, name)[name])
    for package, names in FONTS.items():
        for name, data in npm_files(package, *names).items():
            files[f"assets/fonts/{name.removeprefix('files/')}"] = data
    for package in (*FONTS, *LIBRARIES):
        (licence,) = npm_files(package, "LICENSE").values()
        files[f"assets/licences/{package.rpartition('/')[2]}.txt"] = licence

    sheets = read_folder(SHELL / "css", "*.css")
    style = f"assets/{fingerprint(sheets)}.css"
    files[style] = _without_block_comments(b"".join(sheets.values()))
    folder = f"assets/{fingerprint(scripts)}/"
    files |= {folder + name: data for name, data in scripts.items()}
    files["icon.svg"] = (SHELL / "icon.svg").read_bytes()
    build = fingerprint(dict.fromkeys(files, b""))
    return Assets(files, style, folder, listing, build)


def _without_block_comments(code: bytes) -> bytes:
    return re.sub(rb"(?ms)^[ \t]*/\*.*?\*/[ \t]*\n?", b"", code)
