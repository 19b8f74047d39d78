"""How a ship battle is prepared, and brought out again."""

from lantern.widgets.core.context import TapContext
from lantern.widgets.house.base import house_rules, living
from lantern.widgets.house.records import BATTLE
from lantern.widgets.preparation.shelf import Shelf
from pyrules.house.sheet.character import Character
from pyrules.house.ships import staging
from pyrules.house.ships.battle import Battle


class BattleShelf(Shelf[Battle, Character]):
    board = BATTLE
    noun = "battle"
    example = "The blockade"

    def blank(self, context: TapContext) -> Battle:
        return Battle(house_rules(context).options.ship_grid)

    def features(self, state: Battle) -> list[str]:
        return [ship.name for ship in sorted(state.ships.values(), key=lambda each: not each.enemy)]

    def progress(self, state: Battle) -> str:
        return f"round {state.round}"

    def is_in_play(self, state: Battle) -> bool:
        return bool(state.ships)

    def rewound(self, state: Battle) -> Battle:
        return staging.rewound(state)

    def for_tonight(self, context: TapContext, state: Battle) -> Battle:
        return staging.crewed(state, living(context.store))


SHELF = BattleShelf()
