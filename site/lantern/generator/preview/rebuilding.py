"""`serve`: build, serve, and build again on every change, telling open pages how it went."""

import errno
import json
import os
import shutil
import subprocess
import sys
import threading
from http import HTTPStatus
from pathlib import Path

from watchfiles import DefaultFilter, watch

from lantern.generator.pages.frames import PREVIEW_SCRIPT
from lantern.generator.places import LANTERN, PYRULES, SHELL, STOCK_CONTENT, cache
from lantern.generator.preview import KEEPERS_SITE, PUBLIC_SITE
from lantern.generator.preview.network import address_for_phones
from lantern.generator.preview.relay import free_port, pass_to_relay, running_relay
from lantern.generator.preview.static_server import BASE, SiteHandler, SiteServer
from lantern.generator.preview.visitors import is_own_machine
from lantern.generator.problems import BuildError
from lantern.generator.runtime.archives import fingerprint
from lantern.widgets.core.relays import SERVED_RELAY

_PREVIEW = "/preview/"
_FAILED = "The latest change did not build. The computer that serves this page says why."


class Builder:
    """Builds in a process of its own, so that changed rules and widgets are imported afresh."""

    def __init__(self, content: Path, out: Path, strict: bool) -> None:
        self.command = [sys.executable, "-P", "-m", "lantern", "build", "--preview"]
        self.command += [f"--content={content}", f"--out={out}", *(["--strict"] if strict else [])]
        self.status = {"built": "", "errors": "", "warnings": ""}

    def build(self) -> None:
        path = os.pathsep.join([str(LANTERN.parent), str(PYRULES.parent)])
        environment = {**os.environ, "PYTHONPATH": path, "PYTHONIOENCODING": "utf-8"}
        said = b""
        with subprocess.Popen(self.command, env=environment, stderr=subprocess.PIPE) as process:
            assert process.stderr is not None
            while chunk := os.read(process.stderr.fileno(), 4096):
                said += chunk
                sys.stderr.buffer.write(chunk)
                sys.stderr.flush()
        report = said.decode(errors="replace")
        if process.returncode:
            self.status = {**self.status, "errors": report}
        else:
            self.status = {"built": os.urandom(4).hex(), "errors": "", "warnings": report}

    @property
    def public_status(self) -> dict[str, str]:
        """Mistakes and warnings name secret pages, and quote them."""
        status = self.status
        return {"built": status["built"], "errors": status["errors"] and _FAILED, "warnings": ""}


def preview_handler(builder: Builder, relay_port: int = 0) -> type[SiteHandler]:
    class PreviewHandler(SiteHandler):
        @property
        def is_keeper(self) -> bool:
            return is_own_machine(self.client_address[0], self.headers.items())

        def folder(self) -> Path:
            return self.server.folder / (KEEPERS_SITE if self.is_keeper else PUBLIC_SITE)

        def do_GET(self) -> None:
            if self.path == f"{_PREVIEW}status":
                status = builder.status if self.is_keeper else builder.public_status
                self.send(HTTPStatus.OK, "application/json", json.dumps(status).encode())
            elif self.path == f"{_PREVIEW}preview.js":
                self.send_file(SHELL / "preview.js", HTTPStatus.OK)
            elif self.path == SERVED_RELAY and relay_port:
                pass_to_relay(self, relay_port)
            else:
                super().do_GET()

        def read(self, file: Path) -> bytes:
            unbuilt = f"<!doctype html><title>Lantern</title>{PREVIEW_SCRIPT}"
            return super().read(file) or unbuilt.encode()

    return PreviewHandler


def serve(content: Path, host: str, port: int, strict: bool = False) -> None:
    # Its pages carry secrets and the preview script, so they are kept where nobody will publish them.
    out = cache() / "previews" / fingerprint({f"{content.resolve()} {port}": b""})
    builder = Builder(content, out, strict)
    relay_port = free_port()
    try:
        server = SiteServer(out, host, port, preview_handler(builder, relay_port))
    except OSError as fault:
        fix = "Try another --port." if fault.errno == errno.EADDRINUSE else "Check --host."
        raise BuildError(f"Cannot serve on {host}:{port}: {fault.strerror}. {fix}") from None
    address = address_for_phones(host)
    origin = address and f"http://{address}:{server.server_port}"
    builder.command.append(f"--origin={origin}")
    # The last run's pages may since have been made secret.
    shutil.rmtree(out, ignore_errors=True)
    with running_relay(relay_port):
        builder.build()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(f"Serving at http://localhost:{server.server_port}{BASE}")
        print(_phone_hint(host, origin), flush=True)
        _build_on_changes(builder, content)


def _build_on_changes(builder: Builder, content: Path) -> None:
    folders = [folder for folder in {content, STOCK_CONTENT, LANTERN, PYRULES} if folder.is_dir()]
    # Obsidian writes in its own folder at every click.
    changes = DefaultFilter(ignore_dirs=(*DefaultFilter.ignore_dirs, ".obsidian", ".trash"))
    for _ in watch(*folders, watch_filter=changes, raise_interrupt=False):
        builder.build()


def _phone_hint(host: str, origin: str) -> str:
    if origin:
        return (
            f"From a phone: {origin}{BASE}\nSecrets are shown only at localhost, on this computer."
        )
    if host == "0.0.0.0":
        return "This computer is on no network, so no phone can reach it."
    return "To open it from a phone on this network, serve with --host 0.0.0.0."
