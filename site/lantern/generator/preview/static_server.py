"""Serve a built site as GitHub Pages does: under a sub-path, with its own 404 page."""

import mimetypes
import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

BASE = "/lantern/"

_RANGE = re.compile(r"bytes=(?!-$)(\d{0,18})-(\d{0,18})")
# `mimetypes` lacks some of these, and on Windows it reads a registry that can be wrong.
_TYPES = {
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        folder = self.folder()
        file = folder / unquote(path).removeprefix(BASE).replace("\0", "")
        inside = path.startswith(BASE) and file.resolve().is_relative_to(folder)
        if path in ("/", BASE.rstrip("/")):
            self.redirect(BASE)
        elif inside and file.is_dir() and not path.endswith("/"):
            self.redirect(path + "/")
        elif inside and (file := file / "index.html" if file.is_dir() else file).is_file():
            self.send_file(file, HTTPStatus.OK)
        else:
            self.send_file(folder / "404.html", HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        self.do_GET()

    def folder(self) -> Path:
        """The site that this request is answered from."""
        return self.server.folder

    def send_file(self, file: Path, status: HTTPStatus) -> None:
        kind = (
            _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        )
        if status is HTTPStatus.OK and (asked := _RANGE.fullmatch(self.headers.get("Range", ""))):
            self.send_part(file, kind, asked[1], asked[2])
        else:
            self.send(status, kind, self.read(file))

    def send_part(self, file: Path, kind: str, first: str, last: str) -> None:
        """Safari plays sound and film only from a server that answers for a range of bytes."""
        size = file.stat().st_size
        start = int(first) if first else max(size - int(last), 0)
        end = min(int(last) + 1, size) if first and last else size
        if start >= end:
            status, span, body = HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE, "*", b""
        else:
            status, span = HTTPStatus.PARTIAL_CONTENT, f"{start}-{end - 1}"
            with file.open("rb") as opened:
                opened.seek(start)
                body = opened.read(end - start)
        self.send(status, kind, body, **{"Content-Range": f"bytes {span}/{size}"})

    def read(self, file: Path) -> bytes:
        return file.read_bytes() if file.is_file() else b""

    def redirect(self, location: str) -> None:
        self.send(HTTPStatus.FOUND, "text/plain", b"", Location=location)

    def send(self, status: HTTPStatus, kind: str, body: bytes, **headers: str) -> None:
        self.send_response(status)
        usual = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Cache-Control": "no-cache",
        }
        for name, value in (usual | headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not news."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows it would let two servers share a port, and neither would know.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, folder: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        super().__init__((host, port), handler)
        self.folder = folder.resolve()
