"""Handbooks with many pages, or with large files."""

import json
import re
import threading
from http.client import HTTPConnection

import pytest
from bs4 import BeautifulSoup

from lantern.generator.cli import main
from lantern.generator.pages.frames import frame_pages
from lantern.generator.preview.static_server import SiteServer
from lantern.generator.runtime import offline
from lantern.generator.runtime.assets import Assets

MB = 1_000_000
NAMES = {
    "one folder": "lore/Note {}.md",
    "no folder": "Note {}.md",
    "folders in a folder": "lore/act {0[0]}/Note {0}.md",
    "a folder each": "Note {}/index.md",
}


@pytest.fixture
def framed(alone):
    """Add the notes of these numbers, and give the site's pages."""

    def frame(name, numbers):
        book = alone({"index.md": "# Home"} | {name.format(str(n)): f"# Note {n}" for n in numbers})
        assets = Assets({}, "style.css", "scripts/", {}, "build")
        return frame_pages(book.pages, book.config, assets, False, False)

    return frame


def links(html, selector):
    return [
        (a.text.strip(), a["href"]) for a in BeautifulSoup(html, "html.parser").select(selector)
    ]


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_a_new_page_changes_only_its_neighbours_and_the_list(framed, name):
    before = framed(name, range(100, 240, 2))
    after = framed(name, [151])
    changed = [path for path in after if after[path] != before.get(path)]
    assert 2 <= len(changed) <= 8
    (listing,) = (html for html in after.values() if html.count(b"<strong>Note ") == 71)
    assert listing in map(after.get, changed)


def test_a_long_section_shows_the_nearest_pages_and_leads_to_the_rest(framed):
    site = framed(NAMES["one folder"], range(1, 82))
    page = site["lore/note-10/index.html"]
    assert links(page, "#contents [data-game=lore] a") == [
        ("Lore", "../../lore/"),
        *((f"Note {n}", f"../../lore/note-{n}/") for n in range(7, 14)),
        ("All its pages", "../../lore/#every-page"),
    ]
    assert links(page, "#contents [aria-current]") == [("Note 10", "../../lore/note-10/")]
    folds = BeautifulSoup(site["lore/index.html"], "html.parser").select("#every-page details")
    assert [(fold.summary.text, len(fold.select("a"))) for fold in folds] == [
        ("Note 1 – Note 40", 40),
        ("Note 41 – Note 80", 40),
        ("Note 81", 1),
    ]


def test_sixty_pages_are_all_listed_on_each(framed):
    site = framed(NAMES["no folder"], range(59))
    assert len(links(site["note-0/index.html"], "#contents li a")) == 59
    assert "pages/index.html" not in site


def test_the_list_of_loose_pages_takes_nobodys_address(framed, write):
    write({"Pages.md": "# Pages of the diary"})
    site = framed(NAMES["no folder"], range(60))
    assert b"<h1>Pages of the diary</h1>" in site["pages/index.html"]
    assert len(links(site["pages-2/index.html"], "#every-page a")) == 61


def listed(worker, constant):
    return json.loads(re.search(rf"const {constant} = (.*);", worker)[1])


def test_a_large_file_is_published_and_named_but_not_sent_to_every_phone(write, tmp_path, capsys):
    out = tmp_path / "out"
    pictures = {"art/large map.png": bytes(2 * MB + 1), "art/small.png": bytes(2 * MB)}
    folder = write({**pictures, "wheels.md": "# Wheels"})
    assert main(["--strict", f"--content={folder}", f"--out={out}"]) == 0
    assert "when wanted:\n  art/large map.png (2.0 MB)\nBuilt" in capsys.readouterr().out
    assert (out / "art/large map.png").read_bytes() == pictures["art/large map.png"]
    worker = (out / "service-worker.js").read_text("utf-8")
    kept = [name for name in listed(worker, "FILES") if name.startswith(("art/", "wheels/"))]
    assert kept == ["art/small.png", "wheels/index.html"]
    assert list(listed(worker, "ON_USE")) == ["art/large%20map.png"]
    assert "except for large files" in (out / "index.html").read_text("utf-8")


def test_small_files_are_sent_to_every_phone_only_up_to_fifty_megabytes(tmp_path):
    sizes = {f"{n}.png": 2 * MB - n for n in range(27)} | {"film.mp4": 50 * MB + 1}
    for name, size in sizes.items():
        with (tmp_path / name).open("wb") as file:
            file.truncate(size)
    files = {name: tmp_path / name for name in sizes}
    left = offline.left_out(files)
    assert list(left) == ["film.mp4", "0.png", "1.png"]
    assert list(listed(offline.service_worker(files, left).decode(), "ON_USE")) == [
        "0.png",
        "1.png",
    ]


def test_the_server_answers_for_a_range_of_bytes(write):
    answers = {
        "bytes=2-4": (206, "bytes 2-4/10", b"234"),
        "bytes=7-": (206, "bytes 7-9/10", b"789"),
        "bytes=8-99": (206, "bytes 8-9/10", b"89"),
        "bytes=-2": (206, "bytes 8-9/10", b"89"),
        "bytes=10-": (416, "bytes */10", b""),
        "bytes=-": (200, None, b"0123456789"),
        "bytes=0-1,4-5": (200, None, b"0123456789"),
    }
    with SiteServer(write({"bell.mp3": "0123456789"}), "127.0.0.1", 0) as server:
        threading.Thread(target=server.handle_request).start()
        connection = HTTPConnection("127.0.0.1", server.server_port)
        got = {}
        for asked in answers:
            connection.request("GET", "/lantern/bell.mp3", headers={"Range": asked})
            reply = connection.getresponse()
            got[asked] = (reply.status, reply.headers["Content-Range"], reply.read())
        connection.close()
    assert got == answers
