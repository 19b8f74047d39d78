"""An investigator's side of an opposed roll, and the Luck that could still win it."""

from dataclasses import dataclass

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc import contests
from pyrules.coc.contests import Contest
from pyrules.events import Event


@dataclass(frozen=True)
class Lost:
    who_id: str
    contest: Contest


@dataclass
class Contestant(InvestigatorWidget):
    @property
    def price(self) -> int | None:
        lost = self.play.memo(Lost)
        mine = lost and lost.who_id == self.who_id
        return lost.contest.luck_price(self.who, self.rules) if lost and mine else None

    def contested(self, contest: Contest, *theirs: Event) -> None:
        self.change(contests.settle(self.who, contest))
        self.play.tell(contest.ours.event(contest.name).about("You"), *theirs)
        self.play.remember(Lost(self.who_id, contest))

    @action
    def buy_victory(self) -> None:
        lost = self.play.memo(Lost)
        if lost is None or self.price is None:
            raise RulesError("That contest has already been settled.")
        self.change(contests.buy_victory(self.who, lost.contest, self.rules))
