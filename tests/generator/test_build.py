import gzip
import marshal
import re
import subprocess
import sys
import tomllib
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path

import pytest

from lantern.generator import places
from lantern.generator.cli import main
from lantern.generator.problems import BuildError
from lantern.generator.runtime import (
    archives,
    bundle,
    bytecode,
    downloads,
    keep_list,
    pyodide,
    wheels,
)


def build(folder, out):
    return main(["--strict", "--content", str(folder), "--out", str(out)])


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_failed_build_changes_nothing_and_a_good_one_only_what_a_build_wrote(
    write, tmp_path, capsys
):
    folder, out = write({"a.md": "# A", "b.md": "# B"}), tmp_path / "out"
    assert build(folder, out) == 0
    (out / "a/mine.txt").write_text("keep me")
    good = contents(out)
    assert build(write({"a.md": "# Changed\n[x](gone.md)"}), out) == 1
    assert "a.md:2: There is no file “gone.md”." in capsys.readouterr().err
    assert contents(out) == good
    (folder / "a.md").unlink()
    (folder / "b.md").unlink()
    assert build(folder, out) == 0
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


@pytest.fixture
def npmrc(empty_cache, monkeypatch):
    monkeypatch.delenv("npm_config_registry")
    monkeypatch.delenv("NPM_CONFIG_REGISTRY", raising=False)
    monkeypatch.chdir(empty_cache)
    return empty_cache / ".npmrc"


def test_a_variable_in_npmrc_is_read_or_else_named(npmrc, monkeypatch):
    npmrc.write_text("registry=${OUR_MIRROR}/npm/\n")
    with pytest.raises(BuildError, match="from OUR_MIRROR, which is not set"):
        downloads.npm_files("idb", "LICENSE")
    for mirror in (npmrc.parent.as_uri(), "no-scheme"):
        monkeypatch.setenv("OUR_MIRROR", mirror)
        with pytest.raises(BuildError, match=r"Could not download .*/npm/idb/-/idb-"):
            downloads.npm_files("idb", "LICENSE")


def test_esbuild_runs_from_a_cache_given_by_a_relative_path(tmp_path, monkeypatch):
    program, cache = bundle._program(), places.cache()
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/unpacked").symlink_to(cache / "unpacked")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANTERN_CACHE", "cache")
    assert bundle._program().samefile(program)
    assert bundle.shrunk("a.css", b"a { color: red }") == b"a{color:red}\n"


def test_a_package_that_lists_no_files_is_still_shipped_whole(monkeypatch):
    monkeypatch.setattr(wheels.metadata, "files", lambda name: None)
    files = wheels.borrowed("markupsafe").files
    assert {"markupsafe/__init__.py", "markupsafe/_native.py"} <= files.keys()


def test_one_process_compiles_all_that_is_missing_and_the_build_says_so(monkeypatch, capsys):
    """This Python stands in for Pyodide, each start of which takes seconds."""
    monkeypatch.setattr(bytecode, "compiler", lambda: sys.executable)
    monkeypatch.setattr(bytecode, "MAGIC", MAGIC_NUMBER)
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(a) or start(*a, **k))
    monkeypatch.setattr(pyodide, "keep", lambda key, data: data)
    sources = {"a": {"a.py": b"a = 1", "a.txt": b"kept"}, "b": {"b/c.py": b"c = 2"}}
    made = pyodide._made([pyodide._Archive(n, {}, sources[n].copy) for n in sources], {})
    a, b = (archives.unpack(gzip.decompress(data)) for data in made.values())
    assert (len(started), list(a), list(b)) == (1, ["a.pyc", "a.txt"], ["b/c.pyc"])
    assert marshal.loads(b["b/c.pyc"][16:]).co_names == ("c",)
    assert "Compiling 2 archives of Python" in capsys.readouterr().out


def test_a_compiler_that_stops_is_quoted(monkeypatch):
    monkeypatch.setattr(bytecode, "compiler", lambda: sys.executable)
    with pytest.raises(BuildError, match=r'(?s)File "a\.py".*SyntaxError'):
        list(bytecode.compiled([{"a.py": b"def"}, {"b.py": b""}]))


def test_serving_installs_what_lantern_depends_on_and_no_test_tools():
    top = places.STOCK_CONTENT.parent
    project = tomllib.loads((top / "pyproject.toml").read_text("utf-8"))
    needed = {re.match(r"[\w-]+", each)[0] for each in project["project"]["dependencies"]}
    serving, testing = (
        set(re.findall(r"^([\w-]+)==(\S+)", (top / name).read_text("utf-8"), re.MULTILINE))
        for name in ("requirements-serve.txt", "requirements.txt")
    )
    names = {name for name, _ in serving}
    assert (needed - names, serving - testing) == (set(), set()), "Run `make lock`."
    assert names.isdisjoint({"playwright", "pytest", "mypy", "ruff"})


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
