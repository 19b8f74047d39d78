from dataclasses import dataclass

from lantern.widgets.dark.game import GAME
from lantern.widgets.dark.records import SEATS
from lantern.widgets.dark.session.standing import standing
from lantern.widgets.session.date import DateWidget
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.time import pass_time_together
from pyrules.duration import Duration


@dataclass
class Date(DateWidget[Investigator, Options]):
    """The date in the story, and Time passes for everybody. `for_player` takes time that was sent."""

    game = GAME
    seats = SEATS
    standing = staticmethod(standing)

    def settle(self, duration: Duration, ticked: tuple[str, ...]) -> None:
        people = SEATS.everybody(self.store)
        passed = pass_time_together(people, duration, "over" in ticked, self.rules)
        SEATS.write_back(self.store, self.context.apply(passed))
