"""Which of the files in an author's folder are published, and how pages find them."""

import re

import pytest

from lantern.generator.cli import main
from lantern.generator.output import LEDGER
from tests.generator.conftest import write_files


def test_sound_and_film_are_found_as_pictures_are(alone):
    page = (
        '<audio controls src="_sounds/the bell.mp3"></audio>\n\n'
        'See <video poster="still.png"><source src="../film.webm#t=5" type="video/webm"></video>\n\n'
        '<audio src="gone.mp3"></audio>\n'
    )
    files = ("act/_sounds/the bell.mp3", "act/still.png", "film.webm")
    book = alone({"act/mill.md": page, **dict.fromkeys(files, "x")})
    (html,) = (page.html for page in book.pages if page.address == "act/mill/")
    assert re.findall(r'(?:src|poster)="(.*?)"', html) == [
        "../../act/_sounds/the%20bell.mp3",
        "../../act/still.png",
        "../../film.webm#t=5",
        "gone.mp3",
    ]
    assert "<audio controls" in html
    assert tuple(book.files) == files
    assert "mill.md:5: There is no file “gone.mp3”." in book.warnings


def test_links_out_of_the_content_are_left_out_and_named(alone, write, tmp_path):
    outside = write_files(tmp_path / "outside", {"diary.md": "# Private", "key.txt": "private"})
    folder = write({"map.png": "png", "mill.md": "# Mill"})
    targets = {"diary.md": "diary.md", "key.txt": "key.txt", "more": ".", "broken.png": "gone"}
    for name, target in targets.items():
        (folder / name).symlink_to(outside / target)
    (folder / "plan.png").symlink_to("map.png")
    book = alone({})
    assert ([page.title for page in book.pages], list(book.files)) == (
        ["Mill"],
        ["map.png", "plan.png"],
    )
    assert re.findall(r"content/(\S+):1: This is a link to", book.warnings) == sorted(targets)


def test_backups_and_an_earlier_site_are_not_published(alone):
    backups = dict.fromkeys(("mill.md~", "#mill.md#", "mill.md.orig", ".mill.md.swp"), "old")
    book = alone({"mill.md": "# Mill", **backups, f"old/{LEDGER}": "[]", "old/index.html": "old"})
    assert book.files == {}


@pytest.mark.parametrize("name", ["zed", "Zed", "zed/index.html", "search.json"])
def test_a_file_with_one_of_the_sites_own_names_is_published_under_another(alone, name):
    book = alone({"zed.md": f"[it]({name})", name: "mine"})
    ((path, file),) = book.files.items()
    assert (path.startswith("assets/files/"), file.read_text()) == (True, "mine")
    assert f'href="../{path}"' in book.pages[0].html


def test_a_site_is_not_built_over_its_own_content(write, capsys):
    folder = write({})
    assert main([f"--content={folder}", f"--out={folder}"]) == 1
    assert "holds the content" in capsys.readouterr().err
