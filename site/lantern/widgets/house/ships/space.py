"""What the two widgets of a ship battle share."""

from dataclasses import dataclass

from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action, part
from lantern.widgets.house.gm.board import GmWidget
from lantern.widgets.house.records import BATTLE
from lantern.widgets.house.ships.shelf import SHELF
from lantern.widgets.preparation.keeping import Keeping
from pyrules.events import Event, Outcome
from pyrules.house.ships import fleet
from pyrules.house.ships.battle import Battle
from pyrules.wording import counted


@dataclass
class SpaceWidget(GmWidget):
    @part
    def keeping(self) -> Keeping:
        return Keeping(self, SHELF)

    @property
    def subject(self) -> str:
        return SHELF.preparing(self.store)

    @property
    def battle(self) -> Battle:
        """A battle keeps the map that it began on. An empty one follows the table option."""
        battle = SHELF.load(self.store)
        if battle is None or not battle.ships:
            return Battle(self.rules.options.ship_grid)
        return fleet.following(battle, self.rules)

    def confirm_clearing(self, go_ahead: str) -> None:
        self.keeping.require_play()
        if ships := len(self.battle.ships):
            self.confirm(f"This battle and its {counted(ships, 'ship')} will go.", go_ahead)
        self.store.delete(BATTLE.title, CURRENT)

    @action
    def clear(self) -> None:
        self.confirm_clearing("Clear the map")
        self.change(Outcome(Battle(), [Event("The map is clear")]))

    def change(self, outcome: Outcome[Battle]) -> None:
        SHELF.save(self.context, self.context.apply(outcome))
