import gzip
import json
import re
import threading
from http.client import HTTPConnection

import pytest

from lantern.generator.build import build, build_previews
from lantern.generator.preview.rebuilding import Builder, preview_handler
from lantern.generator.preview.static_server import SiteServer
from lantern.generator.preview.visitors import is_own_machine
from tests.generator.vault import NOTES

# The canaries, the dice of a keeper block, and the names of secret folders and pictures.
SECRET = re.compile(
    rb"hush(?:%s)|1d8[79]\b|behind.{1,3}the.{1,3}screen|villain.{1,3}portrait|under.{1,3}the.{1,3}floor\.png"
    % "|".join(sorted(set(re.findall(r"hush([a-z]+)", repr(NOTES))))).encode()
)


def secrets_in(site):
    """Every secret in any file's name or bytes, hidden files and archives included."""
    found = {}
    for path in site.rglob("*"):
        name = path.relative_to(site).as_posix()
        data = path.read_bytes() if path.is_file() else b""
        data = gzip.decompress(data) if name.endswith(".gzip") else data
        text = name.encode() + b"\n" + data.lower()
        if words := {match.decode() for match in SECRET.findall(text)}:
            found[name] = words
    return found


@pytest.fixture(scope="module")
def previews(vault, tmp_path_factory):
    out = tmp_path_factory.mktemp("previews")
    build_previews(vault, out)
    return out


def test_no_file_holds_a_secret_even_over_a_build_from_before_they_were_marked(write, tmp_path):
    out, marks = tmp_path / "out", r"keeper: true|publish: false|draft: true|\[!keeper\]"
    unmarked = {name: re.sub(marks, "", t) for name, t in NOTES.items() if name.endswith(".md")}
    build(write(NOTES | unmarked), out)
    before = secrets_in(out)
    assert {"search.json", "service-worker.js", ".lantern-files"} <= before.keys()
    assert "hushportrait" in before["attachments/villain portrait.png"]

    book = build(write(NOTES), out)
    assert secrets_in(out) == {}
    assert "hush" not in book.warnings
    assert book.withheld == 4
    home = (out / "saltmarsh-reach/index.html").read_text("utf-8")
    assert "A stranger is in town, and so is his dog." in home
    published = {path.read_bytes()[-7:] for path in book.files.values()}
    assert published == {b"harbour", b"ostcard", b" trains", b"are map"}


def test_the_keepers_preview_has_the_secrets_marked_and_the_other_has_none(previews):
    assert secrets_in(previews / "public") == {}
    villain, mill, home = (
        (previews / f"keeper/{address}/index.html").read_text("utf-8")
        for address in ("people/hushvillain", "places/old_mill", "saltmarsh-reach")
    )
    assert "Keeper only" in villain
    assert re.search(r'class="[^"]*keeper.*hushbody.*value="1D89"', mill, re.DOTALL)
    assert re.search(r'<a [^>]*class="to-secret"[^>]*>stranger', home)


@pytest.mark.parametrize(
    "top",
    [
        "---\nKeeper: yes\n---",
        "---\nkeepr: true\n---",
        "---\nkeeper-only: true\n---",
        "---\nkeeper: ture\n---",
        "---\nkeeper:\n  - true\n---",
        "---\npublished: false\n---",
        "---\nprivate: true\n---",
        "---\nDRAFT: True\n---",
        "—\nkeeper: yes!\n—",
        "keeper: yes",
        "# Title\n\n---\nkeeper: true\n---",
        "# Title\n\nkeeper:: true",
    ],
)
def test_a_near_miss_hides_the_page_and_says_so(alone, top):
    book = alone({"a.md": f"{top}\nThe butler."})
    assert book.pages == []
    assert "kept out of the site" in book.warnings


@pytest.mark.parametrize(
    "text",
    [
        "---\ntags: [a, b\nkeeper: true\n---\n",
        '---\ntitle: "Unclosed\n  keeper: true\n---\n',
        "---\nkeeper:true\n---\n",
        "---\nkeeper = true\n---\n",
        "---\nkeeper true\n---\n",
        "---\nkeeper: false\nkeeper: true\n---\n",
        "---\nkeeper: true\nkeeper: false\n---\n",
        '---\n{"title": "A", "keeper": true}\n---\n',
        "---\nkeeper: true # for now\n---\n",
        "---\nkeeper:\u00a0'yes'\n---\n",
        "---\nkeeper: true\n\n# Never closed\n",
        "\n\n---\npublish: no\n---\n",
        "+++\ndraft = true\n+++\n",
        "---\r\ndraft: true\r\n---\r\n".encode("utf-8-sig"),
        "---\nkeeper: true\n---\n".encode("utf-16"),
    ],
)
def test_a_mark_holds_however_broken_the_yaml_around_it(alone, text):
    assert alone({"a.md": text}).pages == []


@pytest.mark.parametrize(
    "text",
    [
        "---\nkeeper: false\ndraft: no\npublish: true\n---\n",
        "---\npublished: 1928-04-01\npublisher: no one\ninnkeeper: yes\ncraft: true\n---\n",
        "---\nsummary: The keeper: true to his word\n---\n",
        "# An example of play\n\nAnn: Is it locked?\nKeeper: Yes\n",
        "Keeper: You hear a knock.\n",
        "Write this:\n\n```\nkeeper: true\n```\n",
    ],
)
def test_what_only_resembles_a_mark_hides_nothing(alone, text):
    assert [page.address for page in alone({"a.md": text}, strict=True).pages] == ["a/"]


@pytest.mark.parametrize("name", ["index.md", "_index.md", "README.md", "Act 2.md", "../Act 2.md"])
def test_a_folder_is_made_secret_by_the_note_that_speaks_for_it(alone, name):
    inside = {"Act 2/deep/a.md": "---\nkeeper: false\n---", "Act 2/map.png": b"png"}
    book = alone({**inside, f"Act 2/{name}": "---\nkeeper: true\n---", "Act 20.md": ""})
    assert ([page.address for page in book.pages], book.files) == (["act-20/"], {})


def test_a_spare_file_among_nothing_but_secrets_is_one_too(alone):
    secret, files = "---\nkeeper: true\n---", {"end/art/a.png": b"1", "town/b.png": b"2"}
    book = alone({**files, "end/a.md": secret, "town/a.md": secret, "town/inn/a.md": ""})
    assert list(book.files) == ["town/b.png"]


def test_a_secret_takes_no_address_from_a_public_page(alone):
    notes = {"Old Mill.md": "---\nkeeper: true\n---", "old-mill.md": "Public"}
    for secrets in (False, True):
        pages = {page.address: page.html for page in alone(notes, secrets=secrets).pages}
        assert pages["old-mill/"] == "<p>Public</p>"


def test_an_earlier_build_among_the_notes_is_not_published(alone):
    assert alone({"old/.lantern-files": "[]", "old/butler/index.html": "He did it"}).files == {}


@pytest.mark.parametrize(
    ("peer", "headers", "expected"),
    [
        ("127.0.0.1", {"Host": "localhost:8000"}, True),
        ("127.0.0.1", {"host": "127.0.0.1"}, True),
        ("192.168.1.20", {"Host": "localhost:8000"}, False),
        ("192.168.1.20", {"Host": "192.168.1.5:8000"}, False),
        ("127.0.0.1", {"Host": "localhost.example.com:8000"}, False),
        ("127.0.0.1", {"Host": "localhost:8000", "X-Forwarded-For": "192.168.1.20"}, False),
        ("127.0.0.1", {}, False),
    ],
)
def test_only_this_machine_under_its_own_name_is_the_keeper(peer, headers, expected):
    assert is_own_machine(peer, headers.items()) is expected


def test_serve_answers_a_visitor_from_the_public_site(vault, previews):
    builder = Builder(vault, previews, strict=False)
    builder.status |= {"errors": "hushvillain.md:3: …", "warnings": "hushvillain.md:4: …"}

    def get(path, host):
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request("GET", path, headers={"Host": host})
        answer = connection.getresponse().read()
        connection.close()
        return answer

    with SiteServer(previews, "127.0.0.1", 0, preview_handler(builder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        for path in ("people/hushvillain/", "search.json", "service-worker.js", "places/old_mill/"):
            assert SECRET.search(get(f"/lantern/{path}", "localhost"))
            assert not SECRET.search(get(f"/lantern/{path}", "laptop.local"))
        assert b"No such page" in get("/lantern/../keeper/search.json", "laptop.local")
        assert b"hushvillain" in get("/preview/status", "localhost")
        status = get("/preview/status", "laptop.local")
        assert json.loads(status)["errors"]
        assert b"hush" not in status
        server.shutdown()
