"""The GM's board, and the Fear pool on it that all of their widgets share."""

from dataclasses import dataclass

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import HouseWidget, living
from lantern.widgets.house.gm.banking import FreshFear, has_rolled_fear, with_rolled_fear
from lantern.widgets.house.records import GM_BOARD
from pyrules.house.gm import fear
from pyrules.house.gm.board import GmBoard
from pyrules.house.sheet.character import Character


@memo("opened")
@dataclass(frozen=True)
class Opened:
    """Whose card is open."""

    id: str = ""


@dataclass
class GmWidget(HouseWidget):
    @property
    def opened(self) -> str:
        return (self.context.memo(Opened) or Opened()).id

    @property
    def board(self) -> GmBoard:
        return GM_BOARD.load(self.store) or GmBoard()

    @property
    def available(self) -> dict[str, Character]:
        return living(self.store)

    @property
    def fresh_fear(self) -> FreshFear | None:
        return self.offered(FreshFear)

    def keep_board(self, board: GmBoard) -> None:
        GM_BOARD.save(self.context, board)

    def perform(self, name: str) -> None:
        super().perform(name)
        if has_rolled_fear(self.context):
            self.keep_board(with_rolled_fear(self.context, self.board))

    @action
    def open(self, id: str) -> None:
        self.context.remember(Opened("" if id == self.opened else id))

    @action
    def spend_fresh_fear(self) -> None:
        uncapped = self.need_offer(FreshFear).uncapped
        self.keep_board(self.context.apply(fear.spend_as_rolled(self.board, uncapped)))
