from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.widget import Widget
from lantern.widgets.table.game import Game


class WayBack(NamedTuple):
    """`id` is that of the character whose sheet it leads to, if it leads to one."""

    game: Game[Any]
    label: str
    page: str
    id: str = ""
    name: str = ""


@dataclass
class Resume(Widget):
    """Links to the sheets that are being played on this device, and to the games being run on it."""

    @property
    def ways(self) -> list[WayBack]:
        # A game of which nothing is stored is not even imported.
        games = [id for id in self.context.site.games if self.store.texts(f"{id}-", 1)]
        return [way for id in games for way in self._ways_into(GAMES[id])]

    def _ways_into(self, game: Game[Any]) -> Iterator[WayBack]:
        records = game.records.load()
        players = records.seats.players
        id = players.chosen_id(self.store)
        if who := id and self.store.readable(players.record, id):
            yield WayBack(game, f"Continue as {who.name}", players.sheet, id, who.name)
        signs = [records.seats.stand_ins, *(kind.record for kind in records.seats.others)]
        signs += [board.record for board in records.boards]
        if any(self.store.texts(each.key(""), 1) for each in signs):
            yield WayBack(game, "Continue running the game", game.desk_page)
