from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.house import party
from lantern.widgets.house.rest import Pause
from pyrules.house import rests
from pyrules.house.character import Character
from pyrules.house.rests import Length


@dataclass
class PartyRest(party.BoardWidget):
    """A rest for the whole party: Fear for the GM, and picks for the board's sheets on this device."""

    menu = staticmethod(rests.menu)
    picks = rests.PICKS

    @property
    def length(self) -> Length:
        return (self.play.memo(Pause) or Pause()).length

    @property
    def resting(self) -> dict[str, Character]:
        members = self.board.party.items()
        return {id: who for id, who in members if not (who.stand_in or who.body.dead)}

    @action
    def preview(self, pause: Pause) -> None:
        self.play.remember(pause)

    @action
    def rest(self, length: Length, players: int, new_day: bool) -> None:
        board = self.play.apply(rests.gm_rests(self.dice, self.board, length, players))
        for id, who in self.resting.items():
            picks = [name for name in self.play.form.get(f"picks {id}", ()) if name]
            outcome = rests.rest(self.dice, who, length, picks, self.rules, new_day=new_day)
            board = board.with_member(id, self.play.apply(outcome))
        self.keep_board(board)


WIDGET = PartyRest
