from dataclasses import dataclass

from lantern.widgets.coc.game import GAME
from lantern.widgets.coc.records import NPCS, SEATS
from lantern.widgets.coc.session.standing import standing
from lantern.widgets.session.date import DateWidget
from pyrules.coc.health.healing import Care
from pyrules.coc.options import Options
from pyrules.coc.sheet.character import Character
from pyrules.coc.time import is_at_rest, pass_time_together
from pyrules.duration import Duration


@dataclass
class Date(DateWidget[Character, Options]):
    """The date in the story, and Time passes for everybody. `for_player` takes time that was sent."""

    game = GAME
    seats = SEATS
    standing = staticmethod(standing)

    def settle(self, duration: Duration, ticked: tuple[str, ...]) -> None:
        npcs = {id: who for id, who in self.store.all(NPCS).items() if not is_at_rest(who)}
        people = SEATS.everybody(self.store) | npcs
        care = Care(**{name: name in ticked for name in ("rested", "nursed", "squalid")})
        passed = pass_time_together(self.dice, people, duration, care, self.rules)
        SEATS.write_back(self.store, self.context.apply(passed))
