"""The games, and what a site's `lantern.toml` tells its widgets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

GAMES = {"coc": "Call of Cthulhu", "dark": "Cthulhu Dark", "house": "The house game"}


@dataclass(frozen=True)
class Site:
    """`options` holds the site's default table options, by game and then by name."""

    games: tuple[str, ...] = tuple(GAMES)
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
