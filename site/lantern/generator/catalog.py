"""What the code offers to pages: its widgets, its tables, and the sections that it links to."""

import pkgutil
import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from lantern.generator.places import PYRULES, WIDGETS
from lantern.widgets.core.games import GAMES
from lantern.widgets.core.widget import Widget, find
from pyrules.tables import Table

_RULE_ADDRESS = re.compile(rf'"((?:{"|".join(GAMES)})/[a-z/-]*#[a-z0-9-]+)"')
_TEMPLATE_LINK = re.compile(r'link\("[^"]*", "([a-z/#-]*[a-z])"')


@cache
def widgets() -> dict[str, type[Widget]]:
    found = {}
    for folder in ("common", *GAMES):
        for module in pkgutil.iter_modules([str(WIDGETS / folder)]):
            name = f"{folder}-{module.name}".removeprefix("common-").replace("_", "-")
            if widget := find(name):
                found[name] = widget
    return found


@cache
def tables() -> dict[str, Table[Any]]:
    modules = pkgutil.walk_packages([str(PYRULES)], "pyrules.")
    values = (value for module in modules for value in vars(import_module(module.name)).values())
    return {value.id: value for value in values if isinstance(value, Table)}


def linked_addresses() -> Iterator[tuple[Path, int, str]]:
    """Every address that an event's "Why?" or a widget's link can lead to, with where it is written."""
    for file in (*PYRULES.rglob("*.py"), *WIDGETS.rglob("*.py"), *WIDGETS.rglob("*.html")):
        text = file.read_text(encoding="utf-8")
        for match in (*_RULE_ADDRESS.finditer(text), *_TEMPLATE_LINK.finditer(text)):
            yield file, text.count("\n", 0, match.start()) + 1, match[1]
