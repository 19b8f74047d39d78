"""What makes the site an app: its manifest, and a service worker that knows every file."""

import hashlib
import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from urllib.parse import quote

from lantern.generator.output import SiteFiles
from lantern.generator.places import SHELL

MB = 1_000_000
# Of an author's files, every device is sent those up to the first size, and the second in all.
LARGEST, IN_ALL = 2 * MB, 50 * MB
# A file is checked in memory before it is stored.
LARGEST_ONCE_OPENED = 50 * MB
# Published for other programs, and of no use to a reader without a network.
_NOT_KEPT = re.compile(r"\..*|wheels/.*\.whl|assets/licences/.*|CNAME")


def left_out(files: Mapping[str, Path]) -> dict[str, int]:
    """The size of each of an author's files that is fetched only when it is wanted, largest first."""
    total, left = 0, {}
    for size, name in sorted((path.stat().st_size, name) for name, path in files.items()):
        total += size
        if size > LARGEST or total > IN_ALL:
            left[name] = size
    return dict(reversed(left.items()))


def manifest(title: str) -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    colours = {"background_color": "#171511", "theme_color": "#171511"}
    app = {"name": title, "start_url": "./", "scope": "./", "display": "standalone", "icons": icons}
    return json.dumps(app | colours).encode()


def service_worker(files: SiteFiles, on_use: Mapping[str, int]) -> bytes:
    kept = [name for name in files if name not in on_use and not _NOT_KEPT.fullmatch(name)]
    once_opened = [name for name, size in on_use.items() if size <= LARGEST_ONCE_OPENED]
    source = (SHELL / "service-worker.js").read_text("utf-8")
    for constant, names in (("FILES", kept), ("ON_USE", once_opened)):
        hashes = json.dumps(_hashes(files, names))
        source = source.replace(f"const {constant} = {{}};", f"const {constant} = {hashes};")
    return source.encode()


def _hashes(files: SiteFiles, names: Collection[str]) -> dict[str, str]:
    hashes = {}
    for name in sorted(names):
        data = file.read_bytes() if isinstance(file := files[name], Path) else file
        hashes[quote(name)] = hashlib.sha256(data).hexdigest()[:16]
    return hashes
