"""The command line: `lantern build`, `serve` and `new`."""

import argparse
import gc
import io
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from lantern.generator.places import STOCK_CONTENT
from lantern.generator.problems import BuildError
from pyrules.wording import counted

_MOST_NAMED = 20


def main(arguments: Sequence[str] | None = None) -> int:
    """Each command imports only what it needs, since importing is a good part of a build."""
    parser = _parser()
    asked = parser.parse_intermixed_args(arguments)
    if (asked.command == "new") != (asked.folder is not None):
        parser.error("new takes a folder, as in: lantern new our-table. Nothing else does.")
    content = asked.content or (Path("content") if Path("content").is_dir() else STOCK_CONTENT)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows cannot take every file's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if asked.command == "new":
            from lantern.generator.starter import start_handbook

            start_handbook(asked.folder)
            print(f"Started a handbook. Go into {asked.folder} and run: lantern serve")
        elif asked.command == "serve":
            from lantern.generator.preview.rebuilding import serve

            serve(content, asked.host, asked.port, asked.strict)
        else:
            _build(content, asked.out, asked.strict, asked.preview, asked.origin)
    except (BuildError, OSError) as fault:
        print(fault, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _build(content: Path, out: Path, strict: bool, preview: bool, origin: str) -> None:
    started = time.perf_counter()
    # A build is short and keeps nearly all that it makes, so looking for garbage is wasted, even at exit.
    gc.disable()
    try:
        from lantern.generator.build import build, build_previews

        book = (
            build_previews(content, out, strict, origin) if preview else build(content, out, strict)
        )
    finally:
        gc.freeze()
        gc.enable()
    if book.warnings:
        print(book.warnings, file=sys.stderr)
    if book.on_use:
        print(_left_out(book.on_use))
    pages = counted(len(book.pages), "page")
    withheld = f" Left out {counted(book.withheld, 'secret page')}." if book.withheld else ""
    print(f"Built {pages} in {out} in {time.perf_counter() - started:.1f} s.{withheld}")


def _left_out(sizes: dict[str, int]) -> str:
    lines = [f"  {name} ({size / 1e6:,.1f} MB)" for name, size in sizes.items()]
    if len(lines) > _MOST_NAMED:
        lines[_MOST_NAMED:] = [f"  and {len(lines) - _MOST_NAMED:,} more, none of them larger."]
    return "\n".join(["Left out of the offline copy, and fetched when wanted:", *lines])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lantern", description="Build a handbook to play from.")
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=("build", "serve", "new"),
        help="build the site (the default), serve and rebuild it, or start a handbook of your own",
    )
    parser.add_argument("folder", nargs="?", type=Path, help="new: where to start it")
    parser.add_argument(
        "--content",
        type=Path,
        metavar="DIR",
        help="Markdown to lay over the stock chapters (default: ./content)",
    )
    parser.add_argument(
        "--out", type=Path, default=Path("_site"), metavar="DIR", help="build: default ./_site"
    )
    parser.add_argument(
        "--strict", action="store_true", help="list every warning, and fail if there are any"
    )
    parser.add_argument("--host", default="127.0.0.1", help="serve: 0.0.0.0 lets a phone connect")
    parser.add_argument("--port", type=int, default=8000, help="serve: default 8000")
    parser.add_argument("--preview", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--origin", default="", help=argparse.SUPPRESS)
    return parser
