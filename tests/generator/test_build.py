import gzip
import subprocess
import sys
from importlib.machinery import FrozenImporter
from pathlib import Path

import pytest

from lantern.generator.cli import main
from lantern.generator.problems import BuildError
from lantern.generator.runtime import archives, bundle, bytecode, downloads, keep_list, pyodide


def build(folder, out):
    return main(["--strict", "--content", str(folder), "--out", str(out)])


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_failed_build_leaves_the_last_good_site(write, tmp_path, capsys):
    out = tmp_path / "out"
    assert build(write({"a.md": "# Good"}), out) == 0
    good = contents(out)
    assert build(write({"a.md": "# Changed\n[x](gone.md)"}), out) == 1
    assert "a.md:2: There is no file “gone.md”." in capsys.readouterr().err
    assert contents(out) == good


def test_a_build_removes_only_what_a_build_wrote(write, tmp_path):
    folder, out = write({"a.md": "# A", "b.md": "# B"}), tmp_path / "out"
    build(folder, out)
    (out / "a/mine.txt").write_text("keep me")
    (folder / "a.md").unlink()
    (folder / "b.md").unlink()
    build(folder, out)
    assert [path.name for path in (out / "a").iterdir()] == ["mine.txt"]
    assert not (out / "b").exists()
    assert (out / ".nojekyll").exists()


def test_somebody_elses_folder_is_refused(write, tmp_path, capsys):
    folder = write({"index.html": "mine"})
    assert build(folder, folder) == 1
    assert "was not made by this build" in capsys.readouterr().err
    assert contents(folder) == {folder / "index.html": b"mine"}


def test_a_second_build_needs_no_network_and_gives_the_same_bytes(write, tmp_path, monkeypatch):
    folder = write({})
    build(folder, tmp_path / "one")
    monkeypatch.setattr("urllib.request.urlopen", None)
    monkeypatch.setattr(downloads, "subprocess", None)
    assert build(folder, tmp_path / "two") == 0
    assert archives.read_folder(tmp_path / "one", "*.*l") == archives.read_folder(
        tmp_path / "two", "*.*l"
    )


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """An empty cache, and a folder that stands in for the registry."""
    monkeypatch.setenv("LANTERN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_registry", (tmp_path / "registry").as_uri())
    return tmp_path


def test_a_first_build_with_no_network_says_so(empty_cache, capsys):
    assert main(["--out", str(empty_cache / "out")]) == 1
    assert "The first build needs the network" in capsys.readouterr().err
    assert not (empty_cache / "out").exists()


def test_a_download_with_the_wrong_hash_is_refused_and_not_kept(empty_cache):
    tarball = empty_cache / "registry/pyodide/-/pyodide-314.0.7.tgz"
    tarball.parent.mkdir(parents=True)
    tarball.write_bytes(b"something else")
    with pytest.raises(BuildError, match="hash is not the pinned one"):
        downloads.npm_files("pyodide", "pyodide.mjs")
    assert not list((empty_cache / "cache").iterdir())


def test_a_machine_that_esbuild_does_not_know_is_named(empty_cache, monkeypatch):
    monkeypatch.setattr(bundle.platform, "machine", lambda: "Z80")
    with pytest.raises(BuildError, match=r"needs @esbuild/\w+-z80"):
        bundle.shrunk("a.css", b"a { color: red }")


def test_what_is_imported_on_use_stays_out_of_the_first_script():
    sources = {
        "main.js": b'import { a } from "./a.js"; onclick = () => import("./big.js").then(a);',
        "a.js": b'export const a = () => alert("at once");',
        "big.js": b'alert("on use");',
    }
    files = dict(bundle.modules(sources, "main.js"))
    main = files.pop("main.js")
    assert (b"at once" in main, b"on use" in main) == (True, False)
    assert [b"on use" in each for each in files.values()] == [True]


def test_the_published_rules_wheel_works_alone(write, tmp_path):
    build(write({}), tmp_path / "out")
    (wheel,) = (tmp_path / "out/wheels").iterdir()
    script = (
        f"import sys; sys.path.insert(0, {str(wheel)!r}); from pyrules.dice import roll, Scripted;"
        "print(roll(Scripted([4]), '1D6+2').total)"
    )
    assert subprocess.check_output([sys.executable, "-I", "-S", "-c", script], text=True) == "6\n"


def test_without_a_compiler_the_wheels_hold_source_and_the_build_says_so(monkeypatch, capsys):
    monkeypatch.setattr(bytecode, "compiler", lambda: None)
    files, listing = pyodide.runtime()
    assert "pyrules/coc/rolls/checks.py" in archives.unpack(
        gzip.decompress(files[listing["parts"]["coc"][0]])
    )
    assert "install Python 3.14 or Node" in capsys.readouterr().err


def test_the_keep_list_has_every_standard_module_that_our_code_names():
    (whole,) = downloads.npm_files("pyodide", "python_stdlib.zip").values()
    kept = {*pyodide.KEEP_LIST.read_text().split(), *pyodide.LATER_LIST.read_text().split()}
    dropped = archives.unpack(whole).keys() - kept
    paths = [Path(*module.split(".")).as_posix() for module in keep_list.browser_modules()]
    missing = [path for path in paths if {f"{path}.py", f"{path}/__init__.py"} & dropped]
    missing = [path for path in missing if not FrozenImporter.find_spec(path.replace("/", "."))]
    assert missing == [], "Run `make stdlib`."
