"""Table options: a game's defaults, then the site's, then what this table has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.forms import spell
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import RecordType
from lantern.widgets.table.game import Game, Options
from pyrules.options import Option, Setting, declared


@dataclass(frozen=True)
class Choices:
    """The options that a table has set, spelled as a form would send them."""

    chosen: Mapping[str, str] = field(default_factory=dict)


OPTIONS = RecordType("options", Choices, "set of table options", expendable=True)


def declared_by(game: Game[Any]) -> dict[str, Option]:
    return declared(game.options.load())


def settings(context: TapContext, game: Game[Any]) -> dict[str, Setting]:
    """Every option of `game`, as this table plays it."""
    return settings_from(context.store.get(OPTIONS, game.id) or Choices(), game, context.site)


def settings_from(choices: Choices, game: Game[Any], site: Site) -> dict[str, Setting]:
    values = {}
    for name, option in declared_by(game).items():
        spellings = {spell(choice): choice for choice in option.choices}
        default = site.options.get(game.id, {}).get(name, option.default)
        values[name] = spellings.get(choices.chosen.get(name, ""), default)
    return values


def choose_options(context: TapContext, game: Game[Any], changes: Mapping[str, str]) -> None:
    """Store this table's choices, spelled as a form would send them, beside those it has made."""
    chosen = (context.store.get(OPTIONS, game.id) or Choices()).chosen
    context.store.put(OPTIONS, game.id, Choices({**chosen, **changes}))


def table_options(context: TapContext, game: Game[Options]) -> Options:
    return game.options.load()(**settings(context, game))
