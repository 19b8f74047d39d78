from dataclasses import dataclass
from typing import Any

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.widget import Widget
from lantern.widgets.table.game import Game


@dataclass
class Games(Widget):
    """This site's games. Each leads to its first page for a player, or to the desk if `running`."""

    running: bool = False

    @property
    def games(self) -> list[Game[Any]]:
        return [GAMES[id] for id in self.context.site.games]
