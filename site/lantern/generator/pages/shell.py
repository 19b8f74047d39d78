"""The templates that frame a page, and the cache of compiled ones that they share with widgets."""

from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined, Template

from lantern.generator.places import SHELL, WIDGETS, cache
from lantern.generator.runtime.archives import fingerprint
from lantern.widgets.core import drawing


@lru_cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(SHELL / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def cache_templates() -> None:
    """Compiling templates would be half of a build. Jinja notices when one changes, but not its settings."""
    settings = {
        file.name: file.read_bytes() for file in (Path(__file__), WIDGETS / "core/drawing.py")
    }
    folder = cache() / "templates" / fingerprint(settings)
    folder.mkdir(parents=True, exist_ok=True)
    for environment in (_environment(), drawing.environment()):
        environment.bytecode_cache = FileSystemBytecodeCache(str(folder))


def shell_template(name: str) -> Template:
    return _environment().get_template(name)
