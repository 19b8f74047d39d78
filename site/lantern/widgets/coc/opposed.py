from dataclasses import dataclass

from lantern.widgets.coc.base import Bonus, InvestigatorWidget
from lantern.widgets.coc.rolling import rollable
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc import contests
from pyrules.coc.checks import check
from pyrules.coc.contests import Contest
from pyrules.coc.heard import hear_level


@dataclass(frozen=True)
class Lost:
    who_id: str
    contest: Contest


@dataclass(frozen=True)
class Sides:
    name: str
    theirs: Skill
    spoken: bool
    bonus: Bonus = 0
    their_bonus: Bonus = 0


@dataclass
class Opposed(InvestigatorWidget):
    """An opposed roll of `name` against somebody else, whose result can be taken as heard."""

    name: str = "Stealth"

    pending = (Lost,)

    @property
    def sides(self) -> Sides:
        return self.play.memo(Sides) or Sides(self.name, 50, False)

    @property
    def choices(self) -> dict[str, str]:
        return rollable(self.who)

    @property
    def price(self) -> int | None:
        lost = self.play.memo(Lost)
        return (
            lost.contest.luck_price(self.who, self.rules)
            if lost and lost.who_id == self.who_id
            else None
        )

    @action
    def roll(self, sides: Sides) -> None:
        who = self.who
        who.require_alive()
        self.play.remember(sides)
        ours = check(
            self.dice, who.value(sides.name), bonus=sides.bonus, label=f"your {sides.name}"
        )
        if sides.spoken:
            theirs, rolled = hear_level(
                self.dice, "Your opponent", "theirs", bonus=sides.their_bonus
            )
        else:
            rival = check(
                self.dice, sides.theirs, bonus=sides.their_bonus, label="your opponent's roll"
            )
            theirs, rolled = rival.level, [rival.event("Skill").about("Opponent")]
        contest = Contest(sides.name, ours, theirs, sides.theirs)
        self.change(contests.settle(who, contest))
        self.play.tell(ours.event(sides.name).about("You"), *rolled)
        self.play.remember(Lost(self.who_id, contest))

    @action
    def buy_victory(self) -> None:
        lost = self.play.memo(Lost)
        if lost is None or self.price is None:
            raise RulesError("That contest has already been settled.")
        self.change(contests.buy_victory(self.who, lost.contest, self.rules))


WIDGET = Opposed
