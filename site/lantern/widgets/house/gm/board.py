"""The GM's board, and the Fear pool on it that all of their widgets share."""

from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.house.base import HouseWidget, living
from lantern.widgets.house.records import GM_BOARD
from pyrules import RulesError
from pyrules.house.gm import fear
from pyrules.house.gm.board import GmBoard
from pyrules.house.sheet.character import Character


@dataclass
class GmWidget(HouseWidget):
    @property
    def board(self) -> GmBoard:
        return GM_BOARD.load(self.store) or GmBoard()

    @property
    def available(self) -> dict[str, Character]:
        return living(self.store)

    @property
    def fears_rolled(self) -> int:
        return fear.rolled_in(self.last_step.transcript) if self.last_step else 0

    def keep_board(self, board: GmBoard) -> None:
        GM_BOARD.save(self.context, board)

    @action
    def settle_fear(self, spend: bool) -> None:
        """The GM's choice after a player's roll of 90 or more. Of several, one is spent."""
        rolled = self.fears_rolled
        if not rolled:
            raise RulesError("That Fear has already been settled.")
        if spend:
            self.context.tell(fear.critical_failure())
        if rolled - spend:
            self.keep_board(self.context.apply(fear.bank(self.board, rolled - spend)))
