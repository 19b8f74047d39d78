"""The whole build command, against Material for MkDocs, an earlier Lantern, and itself."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from urllib.parse import unquote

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
CHECKOUT = STOCK_CONTENT.parent
SCRIPT = CHECKOUT / "build.py"
RELEASED = "0442d23"
NOTE = """\
# Note {0}

The door of room {0} is swollen with damp, and opens on a Hard STR roll. Behind it, stairs lead down
to [[Note {1}]]. Anybody who hurries takes 1D6 damage.

## What is here

- A ledger, **water-stained**, whose last page is torn out
- A lamp with {0} minutes of oil
"""


def seconds(folder, *command, **environment):
    for out in ("_site", "site"):
        shutil.rmtree(folder / out, ignore_errors=True)
    start = time.perf_counter()
    run(folder, *command, **environment)
    return time.perf_counter() - start


def run(folder, *command, **environment):
    command = [sys.executable, *command]
    subprocess.run(command, cwd=folder, env=CACHING | environment, check=True, capture_output=True)


def measure(folder, rounds):
    yield against_mkdocs(folder / "stock", rounds)
    yield from large(folder, rounds)
    yield large_file(folder / "picture")
    yield first_build(folder / "first", min(rounds, 3))


def against_mkdocs(project, rounds):
    shutil.copytree(STOCK_CONTENT, project / "content")
    (project / "mkdocs.yml").write_text(MKDOCS)
    seconds(project, SCRIPT)  # Downloads and bytecode are made once, and kept.
    ours, mkdocs = medians(
        rounds, lambda: seconds(project, SCRIPT), lambda: seconds(project, "-m", "mkdocs", "build")
    )
    what = f"Building {len(list(STOCK_CONTENT.rglob('*.md')))} pages"
    peer = f"Material for MkDocs {mkdocs:.2f} s"
    return what, f"{ours:.2f} s", peer, f"{ours / mkdocs:.2f} ×", "under 1 ×"


def with_notes(project, count):
    (project / "content/notes").mkdir(parents=True)
    for number in range(count):
        note = NOTE.format(number, (number + 1) % count)
        (project / f"content/notes/Note {number}.md").write_text(note)
    return project


def built(project):
    return {path: path.read_bytes() for path in (project / "_site").rglob("*") if path.is_file()}


def notes_megabytes(project):
    return sum(path.stat().st_size for path in project.glob("_site/notes/**/*.html")) / 1e6


def large(folder, rounds):
    few, many = with_notes(folder / "few", 200), with_notes(folder / "many", 2_000)
    times = medians(rounds, lambda: seconds(few, SCRIPT), lambda: seconds(many, SCRIPT))
    sizes = notes_megabytes(few), notes_megabytes(many)
    for what, (small, big), unit in (("Building", times, "s"), ("The size of", sizes, "MB")):
        figures = f"{big:.1f} {unit}", f"200 pages {small:.1f} {unit}", f"{big / small:.1f} ×"
        yield f"{what} 2,000 pages in one folder", *figures, "at most 11 ×"
    before = built(many)
    (many / "content/notes/Note 1000b.md").write_text(NOTE.format("1000b", 7))
    run(many, SCRIPT)
    changed = sum(data != before.get(path) for path, data in built(many).items())
    yield "Files changed by one more page", str(changed), "", "", "about 12"


def offline_megabytes(project):
    run(project, SCRIPT)
    worker = (project / "_site/service-worker.js").read_text("utf-8")
    names = json.loads(re.search("const FILES = (.*);", worker)[1])
    return sum((project / "_site" / unquote(name)).stat().st_size for name in names) / 1e6


def large_file(project):
    (project / "content").mkdir(parents=True)
    without = offline_megabytes(project)
    (project / "content/map.png").write_bytes(os.urandom(50_000_000))
    size = offline_megabytes(project)
    figures = f"{size:.1f} MB", f"without it {without:.1f} MB", f"{size / without:.2f} ×"
    return "The offline copy, with a 50 MB picture in the site", *figures, "1 ×"


def first_build(project, rounds):
    """Downloads and all. Only Node is on the path, so a Python 3.14 there cannot do the compiling."""
    archive = subprocess.run(["git", "archive", RELEASED], cwd=CHECKOUT, capture_output=True)
    node = shutil.which("node")
    if archive.returncode or not node:
        return "A first build", f"needs Node, and {RELEASED} in this clone", "", "", ""
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(project / "released", filter="data")
    (project / "bin").mkdir()
    (project / "bin/node").symlink_to(node)

    def cold(checkout):
        with tempfile.TemporaryDirectory() as cache:
            command = checkout / "build.py", f"--content={checkout / 'content'}"
            return seconds(project, *command, LANTERN_CACHE=cache, PATH=str(project / "bin"))

    ours, released = medians(rounds, lambda: cold(CHECKOUT), lambda: cold(project / "released"))
    figures = f"{ours:.1f} s", f"{RELEASED} {released:.1f} s", f"{ours / released:.2f} ×"
    return "A first build, with an empty cache", *figures, "at most 0.33 ×"
