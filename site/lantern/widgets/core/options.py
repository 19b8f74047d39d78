"""Table options: a game's defaults, then the site's, then what this table has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar

from lantern.widgets.core.forms import spell
from lantern.widgets.core.play import Play
from lantern.widgets.core.store import Kind
from pyrules.options import Option, Setting, declared

T = TypeVar("T")


@dataclass(frozen=True)
class Choices:
    """The options that a table has set, spelled as a form would send them."""

    chosen: Mapping[str, str] = field(default_factory=dict)


OPTIONS = Kind("options", Choices, "set of table options")


def declared_by(game: str) -> dict[str, Option]:
    module = f"pyrules.{game}.options"
    return declared(import_module(module).Options) if find_spec(module) else {}


def settings(play: Play, game: str) -> dict[str, Setting]:
    """Every option of `game`, as this table plays it."""
    chosen = (play.store.get(OPTIONS, game) or Choices()).chosen
    values = {}
    for name, option in declared_by(game).items():
        spellings = {spell(choice): choice for choice in option.choices}
        default = play.site.options.get(game, {}).get(name, option.default)
        values[name] = spellings.get(chosen.get(name, ""), default)
    return values


def choose_options(play: Play, game: str, changes: Mapping[str, str]) -> None:
    """Store this table's choices, spelled as a form would send them, beside those it has made."""
    chosen = (play.store.get(OPTIONS, game) or Choices()).chosen
    play.store.put(OPTIONS, game, Choices({**chosen, **changes}))


def table_options(play: Play, shape: type[T]) -> T:
    """A game's `Options`, as this table plays it."""
    values: dict[str, Any] = settings(play, shape.__module__.split(".")[1])
    return shape(**values)
