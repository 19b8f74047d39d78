from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.house.gm.board import GmWidget
from lantern.widgets.house.health.resting import RestForm
from lantern.widgets.table.time import Lapse
from pyrules.duration import Duration
from pyrules.house.gm import fear
from pyrules.house.health import camp, rests
from pyrules.tables import Span


@memo("halt")
@dataclass(frozen=True)
class Halt:
    lapse: Lapse
    players: Annotated[int, Span(1, 20)]
    resting: bool = True


@dataclass
class PartyRest(GmWidget):
    """Time passes for the whole board: Fear for the GM, and picks for the sheets on this device."""

    rest_dice = staticmethod(fear.rest_dice)
    is_downtime = staticmethod(rests.is_downtime)

    @property
    def halt(self) -> Halt:
        return self.context.memo(Halt) or Halt(Lapse(), min(len(self.board.party), 20) or 4)

    def forms(self, duration: Duration) -> dict[str, RestForm]:
        party = self.board.party
        here = [id for id, who in party.items() if not (who.stand_in or who.body.dead)]
        return {id: RestForm(party, id, duration, self.rules, f"picks {id}") for id in here}

    @action
    def preview(self, halt: Halt) -> None:
        self.context.remember(halt)

    @action
    def rest(self, halt: Halt) -> None:
        board, duration = self.board, halt.lapse.duration
        forms = self.forms(duration)
        plans = {
            id: forms[id].read_if_resting(self.context.form) if id in forms else None
            for id, who in board.party.items()
            if not who.body.dead
        }
        spent = camp.spend_time(self.dice, board.party, plans, duration, self.rules)
        board = replace(board, party=self.context.apply(spent))
        if halt.resting:
            board = self.context.apply(fear.gm_rests(self.dice, board, duration, halt.players))
        self.keep_board(board)
        self.context.remember(halt)
