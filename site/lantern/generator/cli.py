"""The command line: `lantern build` and `lantern serve`."""

import argparse
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from lantern.generator.build import build
from lantern.generator.places import STOCK_CONTENT
from lantern.generator.problems import BuildError
from lantern.generator.serve import serve
from pyrules.wording import counted


def main(arguments: Sequence[str] | None = None) -> int:
    asked = _parser().parse_args(arguments)
    content = asked.content or (Path("content") if Path("content").is_dir() else STOCK_CONTENT)
    try:
        if asked.command == "serve":
            serve(content, asked.host, asked.port)
        else:
            started = time.perf_counter()
            pages = counted(len(build(content, asked.out, asked.preview).pages), "page")
            print(f"Built {pages} in {asked.out} in {time.perf_counter() - started:.1f} s.")
    except (BuildError, OSError) as fault:
        print(fault, file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lantern", description="Build a handbook to play from.")
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=("build", "serve"),
        help="build the site once (the default), or serve it and rebuild on every change",
    )
    parser.add_argument(
        "--content",
        type=Path,
        metavar="DIR",
        help="Markdown to lay over the stock chapters (default: ./content)",
    )
    parser.add_argument(
        "--out", type=Path, default=Path("_site"), metavar="DIR", help="build: default ./_site"
    )
    parser.add_argument("--host", default="127.0.0.1", help="serve: 0.0.0.0 lets a phone connect")
    parser.add_argument("--port", type=int, default=8000, help="serve: default 8000")
    parser.add_argument("--preview", action="store_true", help=argparse.SUPPRESS)
    return parser
