"""Real relays on loopback, each in a process of its own so that it can be killed.

`LANTERN_RELAY=nostr-relay` runs that implementation in place of the one that `serve` embeds.
"""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.e2e.reader import OWN_RELAYS

# A site lists its relays' ports while they are down. So these lie below any that the system hands
# out unasked, and each process that runs tests has its own.
_PORTS = iter(range(20_000 + os.getpid() % 500 * 20, 32_768))

EMBEDDED = """
import sys
from lantern.generator.preview.relay import running_relay
with running_relay(int(sys.argv[1]), int(sys.argv[2])):
    sys.stdin.read()
"""
SECOND = """
import os, sys, threading
from nostr_relay.cli import main
threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
main(["--config=relay.json", "serve", "--use-uvicorn"])
"""


def quiet_port():
    for port in _PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("No port is free for a relay.")


def second_relays_settings(port, events_a_minute):
    """It has no `foaf`, which would call a public relay."""
    checks = ("is_not_too_large", "is_signed", "is_recent")
    return {
        "gunicorn": {"bind": f"127.0.0.1:{port}", "loglevel": "warning"},
        "logging": {"version": 1},
        "max_event_size": 65_536,
        "storage": {
            "sqlalchemy.url": "sqlite+aiosqlite:///relay.sqlite3",
            "validators": [f"nostr_relay.validators.{check}" for check in checks],
        },
        "rate_limits": {"ip": {"EVENT": f"{events_a_minute}/minute"}},
    }


class Relay:
    """It starts empty every time, and ends with the process that started it."""

    def __init__(self):
        self.port = quiet_port()
        self.url = f"ws://127.0.0.1:{self.port}"
        self.process = self.folder = None

    def start(self, events_a_minute=6_000):
        self.kill()
        self.folder = tempfile.TemporaryDirectory()
        program = {"": EMBEDDED, "nostr-relay": SECOND}[os.environ.get("LANTERN_RELAY", "")]
        settings = second_relays_settings(self.port, events_a_minute)
        Path(self.folder.name, "relay.json").write_text(json.dumps(settings))
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, str(self.port), str(events_a_minute)],
            stdin=subprocess.PIPE,
            cwd=self.folder.name,
            env={
                **os.environ,
                "PYTHONPATH": os.pathsep.join(str(Path(each).resolve()) for each in sys.path),
            },
        )
        OWN_RELAYS.add(self.url)
        while not self._is_listening():
            assert self.process.poll() is None, "The relay did not start."
            time.sleep(0.05)
        return self

    def _is_listening(self):
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", self.port)) == 0

    def hang(self):
        """Its sockets stay open and say nothing, as those that iOS has ended do."""
        self.process.send_signal(signal.SIGSTOP)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.folder.cleanup()
            self.process = None


@contextmanager
def running(relays):
    try:
        yield [relay.start() for relay in relays]
    finally:
        for relay in relays:
            relay.kill()
            OWN_RELAYS.discard(relay.url)
