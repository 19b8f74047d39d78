"""The folder that a build writes: whole or unchanged, and nobody else's files harmed."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from lantern.generator import output, places
from lantern.generator.output import LEDGER, write_site
from lantern.generator.problems import BuildError
from tests.generator.conftest import write_files

OLD = {"index.html": b"old", "same.css": b"same", "zed": b"file", "gone/deep/index.html": b"x"}
NEW = {"index.html": b"new", "same.css": b"same", "zed/index.html": b"page", "gone": b"file"}


def everything(out):
    """Each file's bytes, and None for each folder."""
    found = (path for path in out.rglob("*") if path.name != ".lantern-lock")
    return {
        path.relative_to(out).as_posix(): path.read_bytes() if path.is_file() else None
        for path in found
    }


def site_in(out):
    return {name: data for name, data in everything(out).items() if data and name != LEDGER}


def test_a_file_may_become_a_folder_and_a_folder_a_file(tmp_path):
    write_site(OLD, tmp_path)
    untouched = (tmp_path / "same.css").stat().st_ino
    write_site(NEW, tmp_path)
    assert site_in(tmp_path) == NEW
    assert (tmp_path / "same.css").stat().st_ino == untouched


@pytest.mark.parametrize("step", ["write_bytes", "replace", "mkdir"])
@pytest.mark.parametrize("fault", [OSError("No space left"), KeyboardInterrupt()], ids=repr)
def test_a_build_that_fails_at_any_step_changes_nothing(step, fault, tmp_path, monkeypatch):
    write_site(OLD, tmp_path)
    before, real = everything(tmp_path), getattr(Path, step)
    for doomed in count():
        calls = count()

        def failing(*arguments, calls=calls, doomed=doomed, **named):
            if next(calls) == doomed:
                raise fault
            return real(*arguments, **named)

        monkeypatch.setattr(Path, step, failing)
        try:
            write_site(NEW, tmp_path)
            break
        except (BuildError, OSError, KeyboardInterrupt):
            assert everything(tmp_path) == before
    assert doomed > 1
    assert site_in(tmp_path) == NEW


def test_the_next_build_mends_one_that_was_killed(tmp_path, monkeypatch):
    out, killed = tmp_path / "out", []
    write_site(OLD, out)

    def move(source, target):
        places.move(source, target)
        killed.append({name: data for name, data in everything(out).items() if data})

    with monkeypatch.context() as patch:
        patch.setattr(output, "move", move)
        write_site(NEW, out)
    assert len(killed) > 4
    for number, left in enumerate(killed):
        folder = write_files(tmp_path / str(number), left)
        write_site({"only.html": b"this"}, folder)
        assert site_in(folder) == {"only.html": b"this"}


def test_a_second_build_waits_for_the_first(tmp_path, monkeypatch):
    halfway, go_on = threading.Event(), threading.Event()

    def move(source, target):
        places.move(source, target)
        if target.name == "zed" and not halfway.is_set():
            halfway.set()
            go_on.wait()

    monkeypatch.setattr(output, "move", move)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(write_site, OLD, tmp_path)
        assert halfway.wait(60)
        second = pool.submit(write_site, NEW, tmp_path)
        try:
            with pytest.raises(TimeoutError):
                second.result(0.1)
        finally:
            go_on.set()
    assert (first.result(), second.result(), site_in(tmp_path)) == (None, None, NEW)


@pytest.mark.parametrize("mine", ["new/index.html", "new", "new/index.html/x", "gone/deep/mine"])
def test_somebodys_file_in_the_way_is_named_and_kept(mine, tmp_path):
    write_site(OLD, tmp_path)
    before = everything(write_files(tmp_path, {mine: "mine"}))
    with pytest.raises(BuildError, match="was not made by a build, and is in the way"):
        write_site({**NEW, "new/index.html": b"page"}, tmp_path)
    assert everything(tmp_path) == before


def test_nothing_is_written_or_removed_through_a_link(tmp_path):
    out, theirs = tmp_path / "out", write_files(tmp_path / "theirs", {"index.html": "theirs"})
    write_site({"index.html": b"home"}, out)
    (out / "notes").symlink_to(theirs)
    (out / LEDGER).write_text('["notes/index.html", "../theirs/index.html"]')
    with pytest.raises(BuildError, match="notes was not made by a build"):
        write_site({"notes/index.html": b"ours"}, out)
    write_site({"other.html": b"ours"}, out)
    assert everything(theirs) == {"index.html": b"theirs"}


@pytest.mark.parametrize("damaged", [b"", b"{}", b"[1]", b"\xff"])
def test_a_damaged_list_of_files_is_named(damaged, tmp_path):
    with pytest.raises(BuildError, match=r"lantern-files is damaged.*Delete that folder"):
        write_site(NEW, write_files(tmp_path, {LEDGER: damaged}))


def test_a_name_that_is_both_file_and_folder_is_refused_at_once(tmp_path):
    with pytest.raises(BuildError, match="“assets” would be both a file and a folder"):
        write_site({"assets": b"mine", "assets/a.css": b""}, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_windows_is_given_a_moment_to_close_a_file(tmp_path, monkeypatch):
    refusals = [PermissionError(), PermissionError()]

    def replace(source, target):
        if refusals:
            raise refusals.pop()
        os.replace(source, target)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(places.sys, "platform", "win32")
    places.write_whole(tmp_path / "page", b"new")
    assert everything(tmp_path) == {"page": b"new"}
