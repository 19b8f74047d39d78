"""The one list of the games, and of the widgets that belong to none."""

from typing import Any

from lantern.widgets.coc import game as coc
from lantern.widgets.core.lazy import WidgetType, widgets_in
from lantern.widgets.dark import game as dark
from lantern.widgets.house import game as house
from lantern.widgets.table.game import Game

GAMES: dict[str, Game[Any]] = {game.id: game for game in (coc.GAME, dark.GAME, house.GAME)}

COMMON = widgets_in(
    "common",
    {
        "backup": "backup:Backup",
        "chart": "chart:Chart",
        "dice": "dice:DiceTray",
        "importer": "importer:Importer",
        "log": "log:Log",
        "odds": "odds:Odds",
        "options": "options:TableOptions",
        "share": "share:Share",
    },
)

WIDGETS: dict[str, WidgetType] = COMMON | {
    name: widget for game in GAMES.values() for name, widget in game.widgets.items()
}
