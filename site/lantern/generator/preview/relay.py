"""The relay that `serve` runs, so that a live table needs no internet. It stores nothing on disk."""

import asyncio
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler

# A device sends a letter a second at most, but a picture's parcels and a trial come on top.
_EVENTS_A_MINUTE = 600
_SUBSCRIPTIONS = 20


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running_relay(port: int, events_a_minute: int = _EVENTS_A_MINUTE) -> Iterator[None]:
    """It listens on this machine only. Other devices reach it through `pass_to_relay`."""
    from nostr_sdk import LocalRelayBuilder, RateLimit

    limit = RateLimit(max_reqs=_SUBSCRIPTIONS, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    asyncio.run(relay.run())
    try:
        yield
    finally:
        relay.shutdown()


def pass_to_relay(request: BaseHTTPRequestHandler, port: int) -> None:
    """Hand a WebSocket on, so that whoever can reach the site can reach its relay at the same port."""
    request.close_connection = True
    headers = [f"{name}: {value}" for name, value in request.headers.items()]
    with socket.create_connection(("127.0.0.1", port)) as relay:
        relay.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        relay.sendall("\r\n".join(["GET / HTTP/1.1", *headers, "", ""]).encode("latin-1"))
        threading.Thread(target=_copy, args=(relay, request.connection), daemon=True).start()
        _copy(request.connection, relay)


def _copy(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(1 << 16):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
