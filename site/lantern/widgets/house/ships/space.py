"""What the two widgets of a ship battle share."""

from dataclasses import dataclass

from lantern.widgets.house.gm.board import GmWidget
from lantern.widgets.house.records import BATTLE
from pyrules.events import Outcome
from pyrules.house.ships import fleet
from pyrules.house.ships.battle import Battle
from pyrules.wording import counted


@dataclass
class SpaceWidget(GmWidget):
    @property
    def battle(self) -> Battle:
        """A battle keeps the map that it began on. An empty one follows the table option."""
        battle = BATTLE.load(self.store)
        if battle is None or not battle.ships:
            return Battle(self.rules.options.ship_grid)
        return fleet.following(battle, self.rules)

    def confirm_clearing(self, go_ahead: str) -> None:
        if ships := len(self.battle.ships):
            self.confirm(f"This battle and its {counted(ships, 'ship')} will go.", go_ahead)

    def change(self, outcome: Outcome[Battle]) -> None:
        BATTLE.save(self.context, self.context.apply(outcome))
