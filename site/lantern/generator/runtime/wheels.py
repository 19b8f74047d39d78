"""What goes into each wheel that the browser loads."""

from importlib import metadata, util
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from jinja2 import ModuleLoader

import pyrules
from lantern.generator.places import LANTERN, PYRULES, WIDGETS
from lantern.generator.problems import BuildError
from lantern.generator.runtime import archives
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
JINJA = ("markupsafe", "jinja2")
_DISTRIBUTIONS = {"pymdownx": "pymdown_extensions", "yaml": "pyyaml"}
_ONLY = {
    "markdown.extensions": ("attr_list", "tables"),
    "pymdownx": ("__meta__", "tasklist"),
}
_UNUSED = (
    *(f"jinja2/{name}.py" for name in ("constants", "ext", "meta", "nativetypes", "sandbox")),
    "charset_normalizer/cli/",
    "charset_normalizer/__main__.py",
    "markdown/__main__.py",
    "markdown/test_tools.py",
    "micropip/_vendored/packaging/src/packaging/licenses/",
    "micropip/_vendored/packaging/src/packaging/metadata.py",
)


class Package(NamedTuple):
    name: str
    version: str
    files: Files
    requires: tuple[str, ...] = ()

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.version}-py3-none-any.whl"

    def modules(self) -> Files:
        """Its files, with its templates compiled to Python."""
        return dict(_template_as_module(name, data) for name, data in self.files.items())

    def wheel(self) -> bytes:
        return archives.wheel(self.name, self.version, self.modules(), self.requires)


def rules() -> Package:
    return Package(
        "pyrules",
        pyrules.__version__,
        read_folder(PYRULES, "*.py", "py.typed", under="pyrules/"),
        ("charset-normalizer>=3.4",),
    )


def ours(all_rules: Package | None = None) -> tuple[list[Package], dict[str, Package]]:
    """The wheels that every start installs, and the parts by name: a game's rules and widgets, say."""
    widgets = read_folder(WIDGETS, "*.py", "*.html", under=_WIDGETS)
    widgets["lantern/__init__.py"] = (LANTERN / "__init__.py").read_bytes()
    start: dict[str, dict[str, bytes]] = {"pyrules": {}, "lantern_widgets": {}}
    parts = {"prose": read_folder(LANTERN / "prose", "*.py", under="lantern/prose/")}
    sources = {"pyrules/": (all_rules or rules()).files, _WIDGETS: widgets}
    for files, (top, source) in zip(start.values(), sources.items(), strict=True):
        for path, data in source.items():
            part, inside, _ = path.removeprefix(top).partition("/")
            is_part = inside and path.startswith(top) and not path.startswith(_AT_THE_START)
            (parts.setdefault(part, {}) if is_part else files)[path] = data
    version = pyrules.__version__
    return (
        [Package(name, version, files) for name, files in start.items()],
        {part: Package(f"lantern_{part}", version, files) for part, files in parts.items()},
    )


def everything() -> list[Package]:
    """Every wheel, micropip's first."""
    start, parts = ours()
    return [micropip(), *jinja(), *start, *parts.values(), *map(borrowed, FETCHED_ON_USE)]


def micropip() -> Package:
    files = {
        PurePosixPath(name).name if ".dist-info/" in name else name: data
        for name, data in archives.unpack(micropip_wheel()).items()
        if name.endswith((".py", "licenses/LICENSE")) and not name.startswith(_UNUSED)
    }
    return Package("micropip", MICROPIP_VERSION, files)


def jinja() -> list[Package]:
    """Our own copy, so that the Jinja that compiles the templates is the one that runs them."""
    return [borrowed(module) for module in JINJA]


def release(module: str) -> tuple[str, str]:
    """The name and version of the installed distribution that holds a package."""
    name = _DISTRIBUTIONS.get(module, module)
    return name, metadata.version(name)


def borrowed(module: str) -> Package:
    """Somebody else's package as it is installed here, without the modules that we never import."""
    name, version = release(module)
    # Debian's packages list no files, so they are looked for where an import would find them.
    spec = util.find_spec(module)
    if spec is None or spec.origin is None:
        raise BuildError(f"{name} is not installed whole. Install Lantern again.")
    found = read_folder(Path(spec.origin).parent, "*.py", under=f"{module}/")
    files = {path: data for path, data in found.items() if _is_used(path)}
    for path in metadata.files(name) or ():
        if path.name.startswith("LICENSE"):
            files[path.name] = path.read_binary()
    return Package(name, version, files)


def borrowed_modules() -> list[str]:
    """What to import so as to load everything that the packages fetched on use may need."""
    return [*FETCHED_ON_USE, *(f"{top}.{name}" for top, kept in _ONLY.items() for name in kept)]


def _is_used(path: str) -> bool:
    folder, _, file = path.removesuffix(".py").rpartition("/")
    package = folder.replace("/", ".")
    if only := next((kept for top, kept in _ONLY.items() if package.startswith(top)), None):
        return package in _ONLY and (file == "__init__" or file in only)
    return not path.startswith(_UNUSED)


def _template_as_module(path: str, data: bytes) -> tuple[str, bytes]:
    if not path.endswith(".html"):
        return path, data
    name = path.removeprefix(_WIDGETS)
    code = environment().compile(data.decode(), name, name, raw=True, defer_init=True)
    return f"{_WIDGETS}compiled/{ModuleLoader.get_module_filename(name)}", code.encode()
