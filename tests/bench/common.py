import gzip
import threading
import time
from contextlib import contextmanager
from functools import cache
from statistics import median

from lantern.generator.preview.static_server import BASE, SiteHandler, SiteServer
from tests.e2e import chromium
from tests.e2e.reader import PHONE, watch_sockets


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def interleaved(rounds, *contestants):
    """Run each in turn, round after round, so that a busy moment falls on all alike."""
    results = [[contestant() for contestant in contestants] for _ in range(rounds)]
    return list(zip(*results, strict=True))


def medians(rounds, *contestants):
    return [median(each) for each in interleaved(rounds, *contestants)]


@cache
def squeezed(body):
    return gzip.compress(body, 6)


@contextmanager
def like_pages(folder):
    """Serve as GitHub Pages does, with gzip and ten minutes' caching. Also gives what was sent."""
    sent = []

    class Handler(SiteHandler):
        def send(self, status, kind, body, **headers):
            headers["Cache-Control"] = "max-age=600"
            if kind.startswith(("text/", "image/svg")) or kind.endswith(("json", "wasm")):
                body, headers["Content-Encoding"] = squeezed(body), "gzip"
            sent.append((self.path, len(body)))
            super().send(status, kind, body, **headers)

    with SiteServer(folder, "127.0.0.1", 0, Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://localhost:{server.server_port}{BASE}", sent
        server.shutdown()


def profile(playwright, folder):
    """A browser with a real profile on disk, as a phone's has."""
    path = chromium.find(playwright)
    context = playwright.chromium.launch_persistent_context(
        folder, executable_path=path, args=chromium.ARGUMENTS, **PHONE
    )
    context.on("page", watch_sockets)
    for page in context.pages:
        watch_sockets(page)
    return context
