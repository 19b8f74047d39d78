"""`make bench`: each figure beside its peer's, measured in turn in the same run."""

import argparse
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from tests.e2e.reader import STRAY_SOCKETS

PARTS = (
    "starting",
    "playing",
    "boards",
    "restoring",
    "notebook",
    "desk",
    "live",
    "dice",
    "building",
)

parser = argparse.ArgumentParser(prog="make bench")
parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
parser.add_argument("--rounds", type=int, default=7)
asked = parser.parse_args()

print(f"{os.cpu_count()} cores, {platform.machine()}, Python {sys.version.split()[0]}")
print(f"Medians of {asked.rounds} rounds.\n")
print("| What | Lantern | Peer | Result | Target |\n|---|--:|--:|--:|---|")
for part in asked.parts:
    with tempfile.TemporaryDirectory() as folder:
        for row in import_module(f"tests.bench.{part}").measure(Path(folder), asked.rounds):
            print("| " + " | ".join(row) + " |", flush=True)
    if STRAY_SOCKETS:
        sys.exit(f"A socket left the site: {STRAY_SOCKETS[0]}")
