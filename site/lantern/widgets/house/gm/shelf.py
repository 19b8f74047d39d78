"""How a fight is prepared, and brought out again."""

from lantern.widgets.core.context import TapContext
from lantern.widgets.house.records import GM_BOARD, SEATS
from lantern.widgets.preparation.shelf import Shelf, tallied
from pyrules.house.gm import staging
from pyrules.house.gm.board import GmBoard
from pyrules.house.sheet.character import Character


class FightShelf(Shelf[GmBoard, Character]):
    board = GM_BOARD
    noun = "fight"
    example = "Bandits at the ford"

    def blank(self, context: TapContext) -> GmBoard:
        return GmBoard()

    def features(self, state: GmBoard) -> list[str]:
        return tallied([each.name for each in state.enemies.values()])

    def progress(self, state: GmBoard) -> str:
        return f"round {state.round}"

    def is_in_play(self, state: GmBoard) -> bool:
        return staging.is_joined(state)

    def rewound(self, state: GmBoard) -> GmBoard:
        return staging.rewound(state)

    def for_tonight(self, context: TapContext, state: GmBoard) -> GmBoard:
        party = SEATS.party(context.store).items()
        return staging.against(state, {id: who for id, who in party if not who.body.dead})

    def following(self, context: TapContext, old: GmBoard, new: GmBoard | None) -> GmBoard:
        return staging.following(old, new or staging.against(GmBoard(), old.party))


SHELF = FightShelf()
