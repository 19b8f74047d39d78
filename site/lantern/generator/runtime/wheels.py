"""What goes into each wheel that the browser loads."""

from importlib import metadata
from pathlib import PurePosixPath
from typing import NamedTuple

from jinja2 import ModuleLoader

import pyrules
from lantern.generator.places import LANTERN, PYRULES, WIDGETS
from lantern.generator.runtime import archives, bytecode
from lantern.generator.runtime.archives import Files, read_folder
from lantern.generator.runtime.downloads import MICROPIP_VERSION, micropip_wheel
from lantern.widgets.catalog import GAMES
from lantern.widgets.core.drawing import environment
from lantern.widgets.entry import FETCHED_ON_USE

# A first roll needs these. Every other package of ours is a part, fetched when something imports it.
_WIDGETS = "lantern/widgets/"
_AT_THE_START = (
    "pyrules/dice/",
    *(f"{_WIDGETS}{package}/" for package in ("core", "table", "common")),
    *(f"{_WIDGETS}{game}/{module}.py" for game in GAMES for module in ("__init__", "game")),
)


class Package(NamedTuple):
    name: str
    version: str
    files: Files
    requires: tuple[str, ...] = ()

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.version}-py3-none-any.whl"

    def wheel(self, compiler: bytecode.Runner | None) -> bytes:
        """With its templates compiled to Python, and given a `compiler`, its Python to bytecode."""
        files = dict(_template_as_module(name, data) for name, data in self.files.items())
        return archives.wheel(
            self.name, self.version, bytecode.compiled(files, compiler), self.requires
        )


def rules() -> Package:
    return Package(
        "pyrules",
        pyrules.__version__,
        read_folder(PYRULES, "*.py", "py.typed", under="pyrules/"),
        ("charset-normalizer>=3.4",),
    )


def ours() -> tuple[list[Package], dict[str, Package]]:
    """The wheels that every start installs, and the parts by name: a game's rules and widgets, say."""
    widgets = read_folder(WIDGETS, "*.py", "*.html", under=_WIDGETS)
    widgets["lantern/__init__.py"] = (LANTERN / "__init__.py").read_bytes()
    start: dict[str, dict[str, bytes]] = {"pyrules": {}, "lantern_widgets": {}}
    parts: dict[str, dict[str, bytes]] = {}
    for (name, files), top in zip(start.items(), ("pyrules/", _WIDGETS), strict=True):
        for path, data in (rules().files if name == "pyrules" else widgets).items():
            part, inside, _ = path.removeprefix(top).partition("/")
            is_part = inside and path.startswith(top) and not path.startswith(_AT_THE_START)
            (parts.setdefault(part, {}) if is_part else files)[path] = data
    version = pyrules.__version__
    return (
        [Package(name, version, files) for name, files in start.items()],
        {part: Package(f"lantern_{part}", version, files) for part, files in parts.items()}
        | {name: _installed(name) for name in FETCHED_ON_USE},
    )


def everything() -> list[Package]:
    """Every wheel, micropip's first."""
    start, parts = ours()
    return [micropip(), *jinja(), *start, *parts.values()]


def micropip() -> Package:
    files = {
        PurePosixPath(name).name if ".dist-info/" in name else name: data
        for name, data in archives.unpack(micropip_wheel()).items()
        if name.endswith((".py", "licenses/LICENSE"))
    }
    return Package("micropip", MICROPIP_VERSION, files)


def jinja() -> list[Package]:
    """Our own copy, so that the Jinja that compiles the templates is the one that runs them."""
    return [_installed("markupsafe"), _installed("jinja2")]


def _installed(name: str) -> Package:
    files = {}
    for path in metadata.files(name) or ():
        if path.suffix == ".py" or path.name.startswith("LICENSE"):
            files[path.as_posix() if path.suffix == ".py" else path.name] = path.read_binary()
    return Package(name, metadata.version(name), files)


def _template_as_module(path: str, data: bytes) -> tuple[str, bytes]:
    if not path.endswith(".html"):
        return path, data
    name = path.removeprefix(_WIDGETS)
    code = environment().compile(data.decode(), name, name, raw=True, defer_init=True)
    return f"{_WIDGETS}compiled/{ModuleLoader.get_module_filename(name)}", code.encode()
