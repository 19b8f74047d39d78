from dataclasses import dataclass

from lantern.widgets.core.widget import action
from lantern.widgets.house.gm.board import GmWidget
from lantern.widgets.house.health.rest import Pause
from pyrules.dice.replay import in_hands_of
from pyrules.house.gm import fear
from pyrules.house.health import rests
from pyrules.house.health.rests import Length
from pyrules.house.sheet.character import Character


@dataclass
class PartyRest(GmWidget):
    """A rest for the whole party: Fear for the GM, and picks for the board's sheets on this device."""

    menu = staticmethod(rests.menu)
    picks = rests.PICKS

    @property
    def length(self) -> Length:
        return (self.context.memo(Pause) or Pause()).length

    @property
    def resting(self) -> dict[str, Character]:
        members = self.board.party.items()
        return {id: who for id, who in members if not (who.stand_in or who.body.dead)}

    @action
    def preview(self, pause: Pause) -> None:
        self.context.remember(pause)

    @action
    def rest(self, length: Length, players: int, new_day: bool) -> None:
        board = self.context.apply(fear.gm_rests(self.dice, self.board, length, players))
        for id, who in self.resting.items():
            picks = [name for name in self.context.form.get(f"picks {id}", ()) if name]
            outcome = rests.rest(
                in_hands_of(self.dice, id), who, length, picks, self.rules, new_day=new_day
            )
            board = board.with_member(id, self.context.apply(outcome))
        self.keep_board(board)
