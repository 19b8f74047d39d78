"""What makes the site an app: its manifest, and a service worker that knows every file."""

import hashlib
import json
from urllib.parse import quote

from lantern.generator.places import SHELL
from lantern.generator.runtime.archives import Files

# Published for other programs, and of no use to a reader without a network.
_NOT_KEPT = (".", "wheels/", "assets/licences/", "CNAME")


def manifest(title: str) -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    colours = {"background_color": "#171511", "theme_color": "#171511"}
    app = {"name": title, "start_url": "./", "scope": "./", "display": "standalone", "icons": icons}
    return json.dumps(app | colours).encode()


def service_worker(files: Files) -> bytes:
    hashes = {
        quote(name): hashlib.sha256(data).hexdigest()[:16]
        for name, data in sorted(files.items())
        if not name.startswith(_NOT_KEPT)
    }
    source = (SHELL / "service-worker.js").read_text("utf-8")
    return source.replace("const FILES = {};", f"const FILES = {json.dumps(hashes)};").encode()
