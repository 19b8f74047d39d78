"""The templates that frame a page."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from lantern.generator.places import SHELL


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(SHELL / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def shell_template(name: str) -> Template:
    return _environment().get_template(name)
