from dataclasses import dataclass

from lantern.widgets.dark.game import GAME
from lantern.widgets.dark.records import SEATS
from lantern.widgets.dark.session.standing import standing
from lantern.widgets.session.ending import HANDED_OUT, EndingWidget
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options


@dataclass
class EndSession(EndingWidget[Investigator, Options]):
    """Ends an evening: what is owed, a note for next time, a recap for the group, and the backup."""

    game = GAME
    seats = SEATS
    standing = staticmethod(standing)
    revealing = (HANDED_OUT, "dark/clues")

    @property
    def madness(self) -> str:
        return f"{self.rules.track} rose"
