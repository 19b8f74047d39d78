"""What the code offers to pages: its widgets, its tables, and the sections that it links to."""

from functools import cache
from typing import Any

from lantern.generator.remembering import remembered
from lantern.widgets.catalog import GAMES, WIDGETS
from lantern.widgets.common.sections import SECTIONS
from lantern.widgets.core.widget import Widget
from pyrules.tables import Table


@cache
def widgets() -> dict[str, type[Widget]]:
    return {name: widget.load() for name, widget in WIDGETS.items()}


@cache
def tables() -> dict[str, Table[Any]]:
    return {table.id: table for game in GAMES.values() for table in game.tables.load()}


@remembered
def linked_sections(games: tuple[str, ...]) -> list[tuple[str, str]]:
    """The address and anchor of each place that an event's "Why?" or a widget's link can lead to."""
    return [
        (f"{page}/", anchor)
        for sections in (SECTIONS, *(GAMES[id].sections.load() for id in games))
        for page, anchors in sections.items()
        for anchor in anchors.split() or [""]
    ]
