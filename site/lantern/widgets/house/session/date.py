from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.house.base import count_players
from lantern.widgets.house.gm.board import GmWidget
from lantern.widgets.house.health.resting import RestForm
from lantern.widgets.house.records import CLOCKS, SEATS
from lantern.widgets.house.session.standing import standing
from lantern.widgets.session.date import DateWidget
from pyrules.duration import Duration
from pyrules.house.gm import clocks, fear
from pyrules.house.health import camp
from pyrules.house.rules import Rules
from pyrules.house.sheet.character import Character
from pyrules.tables import Span


@dataclass
class Date(GmWidget, DateWidget[Character, Rules]):
    """The date in the story, and Time passes for everybody. `for_player` takes time that was sent."""

    seats = SEATS
    standing = staticmethod(standing)
    usual = ("resting",)

    @property
    def players(self) -> int:
        return count_players(self.store)

    def forms(self, duration: Duration) -> dict[str, RestForm]:
        people = SEATS.everybody(self.store)
        here = [id for id, who in people.items() if not (who.stand_in or who.body.dead)]
        return {id: RestForm(people, id, duration, self.rules, f"picks {id}") for id in here}

    def settle(self, duration: Duration, ticked: tuple[str, ...]) -> None:
        people, forms = SEATS.everybody(self.store), self.forms(duration)
        resting = {
            id: form for id, form in forms.items() if "resting" in ticked and not form.hindrance
        }
        plans = {
            id: resting[id].read(self.context.form) if id in resting else None
            for id, who in people.items()
            if not who.body.dead
        }
        spent = camp.spend_time(self.dice, people, plans, duration, self.rules)
        SEATS.write_back(self.store, self.context.apply(spent))
        if not self.for_player:
            self._take_gms_share(duration, "resting" in ticked)

    def _take_gms_share(self, duration: Duration, resting: bool) -> None:
        if resting:
            players = self.typed(Annotated[int, Span(1, 20)], "players")
            rested = fear.gm_rests(self.dice, self.board, duration, players)
            self.keep_board(self.context.apply(rested))
        for id, clock in self.store.all(CLOCKS).items():
            self.store.put(CLOCKS, id, self.context.apply(clocks.pass_time(clock, duration)))
