import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from lantern.generator.build import read_book
from lantern.generator.cli import main
from lantern.generator.pages import catalog
from lantern.generator.places import STOCK_CONTENT
from lantern.widgets.catalog import OF_THE_SHELL

CHECKOUT = STOCK_CONTENT.parent
PAGE = "# Café rules\n\nRoll 1D6: [map](<maps/old town.png>).\n\n```widget\ntype: dice\ntext: 2D6\n```\n"


def run(*command, cwd, **environment):
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=clean | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def install(source, folder):
    """Install Lantern alone into `folder`, and give a way to run it. Its dependencies are ours."""
    pip = (
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    )
    run(*pip, "--no-compile", f"--target={folder}", source, cwd=folder.parent)
    script = (
        next(folder.glob("*/lantern*"))
        if sysconfig.get_platform().startswith("win")
        else folder / "bin/lantern"
    )
    return lambda *arguments, cwd: run(script, *arguments, cwd=cwd, PYTHONPATH=str(folder))


def addresses(site):
    return {page.parent.relative_to(site).as_posix() for page in site.rglob("index.html")}


@pytest.fixture(scope="module")
def whole_site():
    return {
        page.address.rstrip("/") or "." for page in read_book(STOCK_CONTENT, Path("none")).pages
    }


@pytest.fixture
def repository(tmp_path):
    """The working tree as a git repository of its own."""
    copy = tmp_path / "repository"
    copy.mkdir()
    for name in ("pyrules", "site", "content"):
        shutil.copytree(
            CHECKOUT / name,
            copy / name,
            ignore=shutil.ignore_patterns("node_modules", "__pycache__"),
        )
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, copy)
    git = (
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
    )
    for step in (("init",), ("add", "."), ("commit", "--message=Everything")):
        run(*git, *step, cwd=copy)
    return copy


def test_installed_outside_the_checkout_it_builds_the_whole_site(repository, whole_site, tmp_path):
    """pip makes the wheel from a fresh clone, so nothing that is needed may be ignored by git."""
    lantern = install(f"git+{repository.as_uri()}", tmp_path / "installed")
    shutil.rmtree(repository)
    lantern("build", "--strict", cwd=tmp_path)
    assert addresses(tmp_path / "_site") == whole_site
    assert list((tmp_path / "_site/runtime").glob("*/pyodide.asm.wasm"))
    lantern("new", "ours", cwd=tmp_path)
    assert list((tmp_path / "ours/vendor").glob("*.whl"))


def test_a_new_handbook_builds_as_its_workflow_would(whole_site, tmp_path):
    folder = tmp_path / 'friday-"nights"'
    assert main(["new", str(folder)]) == 0
    assert "pip install vendor/*.whl" in (folder / ".github/workflows/site.yml").read_text()
    (wheel,) = (folder / "vendor").iterdir()
    assert f"pip install vendor/{wheel.name}\n" in (folder / "README.md").read_text("utf-8")
    install(wheel, tmp_path / "installed")("build", "--strict", cwd=folder)
    assert addresses(folder / "_site") == whole_site | {"our-table"}
    assert "<title>Friday &#34;nights&#34;</title>" in (folder / "_site/index.html").read_text(
        "utf-8"
    )
    assert "Requires-Dist: jinja2" in next((tmp_path / "installed").glob("*/METADATA")).read_text()


def test_new_will_not_write_among_somebodys_files(write, capsys):
    folder = write({"notes.md": "mine"})
    assert main(["new", str(folder)]) == 1
    assert "already has files" in capsys.readouterr().err
    assert [path.name for path in folder.iterdir()] == ["notes.md"]


def pages_of(folder):
    return {page.address: page for page in read_book(folder, folder / "out").pages}


@pytest.mark.parametrize(
    "saved",
    [
        PAGE.encode("utf-8-sig"),
        PAGE.encode("utf-16"),
        PAGE.encode("cp1252"),
        PAGE.replace("\n", "\r\n").encode(),
        ("---\r\norder: 500\r\n---\r\n" + PAGE).encode("utf-8-sig"),
        PAGE.replace("type: dice", "type:\u00a0dice  ").encode(),
    ],
    ids=["BOM", "UTF-16", "Windows-1252", "CRLF", "front matter", "odd spaces"],
)
def test_markdown_reads_the_same_however_it_was_saved(alone, saved):
    (clean,) = alone({"Règles du café.md": PAGE, "maps/old town.png": b"png"}).pages
    (page,) = alone({"Règles du café.md": saved}).pages
    assert (page.address, page.title, page.html) == ("regles-du-cafe/", "Café rules", clean.html)
    assert 'href="../maps/old%20town.png"' in page.html


def test_an_authors_page_replaces_the_stock_one_of_its_name(write):
    pages = pages_of(write({"index.md": "# Welcome", "coc/our rulings.md": "No heading here."}))
    assert (pages[""].title, pages["coc/our-rulings/"].title) == ("Welcome", "our rulings")
    assert "coc/checks/" in pages


@pytest.mark.usefixtures("alone")
def test_a_wrong_option_names_its_line_and_the_nearest_right_one(write, capsys):
    folder = write({"lantern.toml": '[options.coc]\npoison = "halfed"\nspend_lukc = false\n'})
    assert main(["--content", str(folder), "--out", str(folder / "out")]) == 1
    said = capsys.readouterr().err
    assert "lantern.toml:2: poison cannot be “halfed”. Did you mean “halved”?" in said
    assert "lantern.toml:3: There is no option “spend_lukc”. Did you mean “spend_luck”?" in said


def test_the_gallery_shows_every_widget_live_with_its_block(write):
    html = "".join(
        page.html for address, page in pages_of(write({})).items() if address.startswith("widgets/")
    )
    for name, widget in catalog.widgets().items():
        if name in OF_THE_SHELL:
            continue
        assert f'data-type="{name}"' in html
        assert f"```widget\ntype: {name}\n```" in html
        assert not widget.__doc__.startswith(f"{widget.__name__}("), name
