"""The one list of the games, and of the widgets that belong to none."""

from collections.abc import Callable, Mapping
from typing import Any

from lantern.widgets.coc import game as coc
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.lazy import Lazy, WidgetType, widgets_in
from lantern.widgets.core.store import RecordType
from lantern.widgets.dark import game as dark
from lantern.widgets.house import game as house
from lantern.widgets.table.game import Game

GAMES: dict[str, Game[Any]] = {game.id: game for game in (coc.GAME, dark.GAME, house.GAME)}

COMMON: dict[str, WidgetType] = widgets_in(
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
) | {
    "continue": Lazy(".home.resume:Resume"),
    "games": Lazy(".home.games:Games"),
    "notebook": Lazy(".notebook.notebook:Notebook"),
    "handouts": Lazy(".handouts.handouts:Handouts"),
    "campaigns": Lazy(".campaigns.campaigns:Campaigns"),
    "live": Lazy(".live.page:LivePage"),
    "prepared": Lazy(".preparation.prepared:Prepared"),
}

# The records that belong to no game, by the first word of their keys. Backups find them here.
RECORDS: dict[str, Lazy[Mapping[str, RecordType[Any]]]] = {
    "note": Lazy(".notebook.records:RECORDS"),
    "handout": Lazy(".handouts.records:RECORDS"),
    "attendance": Lazy(".table.seats:RECORDS"),
    "portrait": Lazy(".table.pictures:RECORDS"),
    "session": Lazy(".session.records:RECORDS"),
}

# What opens a link that holds no records, by the name under which it holds something else.
LINKS: dict[str, Lazy[Callable[[TapContext, Any], None]]] = {
    "request": Lazy(".play.requests:open_request"),
    "handout": Lazy(".handouts.receiving:receive"),
    "time": Lazy(".session.receiving:receive"),
}

# The shell places these itself, outside any page.
OF_THE_SHELL: dict[str, WidgetType] = widgets_in(
    "live",
    {"live-handing": "handing:Handing", "live-panel": "panel:Panel", "live-post": "post:Post"},
)

WIDGETS: dict[str, WidgetType] = {
    **COMMON,
    **OF_THE_SHELL,
    **{name: widget for game in GAMES.values() for name, widget in game.widgets.items()},
}
