"""The games, and what a site's `lantern.toml` tells its widgets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

GAMES = {"coc": "Call of Cthulhu", "dark": "Cthulhu Dark", "house": "The house game"}


@dataclass(frozen=True)
class Site:
    """`options` holds the site's default table options, by game and then by name.

    `tables` holds the text of the cells that it overrides, by game, table, row and column.
    """

    games: tuple[str, ...] = tuple(GAMES)
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    tables: Mapping[str, Mapping[str, Mapping[str, Mapping[str, str]]]] = field(
        default_factory=dict
    )
