"""Serve a built site as GitHub Pages does: under a sub-path, with its own 404 page."""

import mimetypes
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

BASE = "/lantern/"

_TYPES = {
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
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        self.send(status, kind or "application/octet-stream", self.read(file))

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

    def __init__(
        self, folder: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        super().__init__((host, port), handler)
        self.folder = folder.resolve()
