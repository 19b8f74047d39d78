"""What the two widgets of a ship battle share."""

from dataclasses import dataclass, replace

from lantern.widgets.core.store import CURRENT
from lantern.widgets.house import party
from lantern.widgets.house.records import BATTLE
from pyrules.events import Outcome
from pyrules.house.ships import fleet
from pyrules.house.ships.battle import Battle


@dataclass
class SpaceWidget(party.BoardWidget):
    @property
    def battle(self) -> Battle:
        """A battle keeps the map that it began on. An empty one follows the table option."""
        battle = self.store.get(BATTLE, CURRENT)
        if battle is None or not battle.ships:
            return Battle(self.rules.options.ship_grid)
        battle = replace(battle, crew=party.refreshed(self.store, battle.crew))
        return fleet.following(battle, self.rules)

    def change(self, outcome: Outcome[Battle]) -> None:
        battle = self.play.apply(outcome)
        crew = party.kept(self.store, battle.crew, self.play.now)
        self.store.put(BATTLE, CURRENT, replace(battle, crew=crew))
