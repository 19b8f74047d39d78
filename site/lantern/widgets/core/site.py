"""What a site's `lantern.toml` tells its widgets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Site:
    """`games` holds the ids of those that it shows, and `options` their default table options.

    `tables` holds the text of the cells that it overrides, by game, table, row and column.
    `relays` are those that a live table tries. With none, the site has no live table.
    """

    games: tuple[str, ...]
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    tables: Mapping[str, Mapping[str, Mapping[str, Mapping[str, str]]]] = field(
        default_factory=dict
    )
    relays: tuple[str, ...] = ()
