"""What Lantern's own code draws is kept between builds, until any of that code changes.

Importing the rules and drawing the widgets would be half of a build. No page's text is kept here.
"""

import marshal
import sys
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import jinja2

from lantern.generator import places
from lantern.generator.places import LANTERN, PYRULES, write_whole
from lantern.generator.runtime.archives import fingerprint, read_folder

P = ParamSpec("P")
T = TypeVar("T")
MOST_RESULTS = 2_000
MOST_VERSIONS = 10


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """`function` depends on nothing but its arguments' `repr`, and gives only built-in types."""

    @wraps(function)
    def recall(*arguments: P.args, **named: P.kwargs) -> T:
        memory, key = _memory(), repr((function.__qualname__, arguments, named))
        if key not in memory.results:
            memory.results[key] = function(*arguments, **named)
            memory.has_grown = True
        result: T = memory.results[key]
        return result

    return recall


def keep_for_next_time() -> None:
    memory = _memory()
    # Code that was edited meanwhile may have drawn some of it.
    if memory.has_grown and memory.path.name == _version_of_the_code():
        latest = list(memory.results.items())[-MOST_RESULTS:]
        write_whole(memory.path, marshal.dumps(dict(latest)))
        places.keep_latest(memory.path.parent, MOST_VERSIONS)
    memory.has_grown = False


class _Memory:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.has_grown = False
        try:
            self.results: dict[str, Any] = dict(marshal.loads(path.read_bytes()))
        except (OSError, EOFError, ValueError, TypeError):
            self.results = {}


@cache
def _memory() -> _Memory:
    return _Memory(places.cache() / "drawn" / _version_of_the_code())


def _version_of_the_code() -> str:
    files = {"tools": f"{sys.version} {jinja2.__version__}".encode()}
    for package in (LANTERN, PYRULES):
        files |= read_folder(package, "*.py", "*.html", under=f"{package.name}/")
    return fingerprint(files)
