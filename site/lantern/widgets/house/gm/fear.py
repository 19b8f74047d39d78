from dataclasses import dataclass, replace

from lantern.widgets.core.seated import is_live
from lantern.widgets.core.widget import action
from lantern.widgets.house.base import count_players
from lantern.widgets.house.gm.board import GmWidget
from pyrules.errors import within
from pyrules.events import Event
from pyrules.house.gm import fear
from pyrules.house.gm.board import MOST_FEAR
from pyrules.house.tables import COMPLICATE, INTERRUPT, RAISE


@dataclass
class Fear(GmWidget):
    """The GM's pool of Fear: bank one in a tap, or spend it."""

    most = MOST_FEAR
    purchases = (COMPLICATE, RAISE, INTERRUPT)

    @property
    def players(self) -> int:
        return count_players(self.store)

    @action
    def bank(self) -> None:
        self._expect_from_a_phone()
        self.keep_board(self.context.apply(fear.bank(self.board)))

    @action
    def adjust(self, by: int) -> None:
        board = self.board
        self.keep_board(replace(board, fear=within(board.fear + by, 0, MOST_FEAR, "Fear")))
        if by > 0:
            self._expect_from_a_phone()
        self.context.tell(Event(f"Fear {board.fear + by}", f"Changed by hand from {board.fear}."))

    @action
    def spend(self, purchase: str) -> None:
        self.keep_board(self.context.apply(fear.spend(self.board, purchase, self.rules)))

    @action
    def critical_failure(self) -> None:
        if is_live(self.store):
            from lantern.widgets.house.live.fear import hear

            if hear(self.context):
                self.keep_board(
                    self.context.apply(fear.spend_as_rolled(self.board, self.board.fear))
                )
                return
        self.context.tell(fear.critical_failure())

    @action
    def begin(self, players: int) -> None:
        board = self.board
        begun = fear.begin_campaign(board, players)
        if board.fear:
            self.confirm(
                f"A new campaign replaces the {board.fear} Fear in the pool.", "Replace it"
            )
        self.keep_board(self.context.apply(begun))

    def _expect_from_a_phone(self) -> None:
        """At a live table, a Fear that is called out also comes from its player's phone."""
        if is_live(self.store):
            # Only a live table has any use for its code.
            from lantern.widgets.house.live.fear import expect, just_sent

            if just_sent(self.context):
                self.confirm("A Fear has just been banked from a player's phone.", "Bank another")
            expect(self.context)
