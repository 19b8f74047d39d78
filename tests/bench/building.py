"""The whole build command, against Material for MkDocs on the same Markdown."""

import os
import shutil
import subprocess
import sys
import time

from lantern.generator.places import STOCK_CONTENT
from tests.bench.common import medians

MKDOCS = """\
site_name: Lantern
docs_dir: content
theme: {name: material, font: false}
markdown_extensions: [admonition, attr_list, def_list, sane_lists, tables, toc]
"""
# Installed packages have their bytecode already; let a checkout keep its own.
CACHING = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}


def seconds(folder, *command):
    for out in ("_site", "site"):
        shutil.rmtree(folder / out, ignore_errors=True)
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, *command], cwd=folder, env=CACHING, check=True, capture_output=True
    )
    return time.perf_counter() - start


def measure(folder, rounds):
    once, tenfold = folder / "once", folder / "tenfold"
    for project in (once, tenfold):
        shutil.copytree(STOCK_CONTENT, project / "content")
    for copy in range(9):
        shutil.copytree(STOCK_CONTENT, tenfold / f"content/copy{copy}")
    (once / "mkdocs.yml").write_text(MKDOCS)
    script, pages = STOCK_CONTENT.parent / "build.py", len(list(once.rglob("*.md")))
    seconds(once, script)  # Downloads and bytecode are made once, and kept.
    ours, mkdocs, large = medians(
        rounds,
        lambda: seconds(once, script),
        lambda: seconds(once, "-m", "mkdocs", "build"),
        lambda: seconds(tenfold, script),
    )
    yield (
        f"Building {pages} pages",
        f"{ours:.2f} s",
        f"Material for MkDocs {mkdocs:.2f} s",
        f"{ours / mkdocs:.2f} ×",
        "under 1 ×",
    )
    yield (
        f"Building {10 * pages} pages",
        f"{large:.2f} s",
        "",
        f"{large / ours:.1f} × the time",
        "at most 11 ×",
    )
