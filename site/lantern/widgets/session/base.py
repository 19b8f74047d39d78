"""What the date and the end of a session both need to know."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from lantern.widgets.core.store import CURRENT
from lantern.widgets.session.moments import Moment
from lantern.widgets.session.records import DATE, PAST, PastSession, Standing
from lantern.widgets.table.characters import Who
from lantern.widgets.table.retakes import GameWidget, Rules
from lantern.widgets.table.seats import Seats


@dataclass
class SessionWidget(GameWidget[Rules], Generic[Who, Rules]):
    seats: ClassVar[Seats[Any]]

    @staticmethod
    def standing(who: Who) -> Standing:
        raise NotImplementedError

    @property
    def moment(self) -> Moment:
        return self.store.get(DATE, CURRENT) or Moment()

    @property
    def standings(self) -> dict[str, Standing]:
        return {id: self.standing(who) for id, who in self.seats.everybody(self.store).items()}

    def past(self, most: int) -> list[PastSession]:
        """This game's latest sessions, newest first."""
        keys = self.store.texts(PAST.key(f"{self.game.id}-"), most)
        found = (self.store.readable(PAST, key.removeprefix(PAST.key(""))) for key in keys)
        return [each for each in found if each][::-1]

    @property
    def last_standings(self) -> Mapping[str, Standing]:
        return next((each.party for each in self.past(1)), {})
