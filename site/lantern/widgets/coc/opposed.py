from dataclasses import dataclass

from lantern.widgets.coc.base import Bonus
from lantern.widgets.coc.contesting import Contestant, Lost
from lantern.widgets.coc.rolling import rollable
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.widget import action
from pyrules.coc.checks import check
from pyrules.coc.contests import Contest
from pyrules.coc.heard import hear_level


@dataclass(frozen=True)
class Sides:
    name: str
    theirs: Skill
    spoken: bool
    bonus: Bonus = 0
    their_bonus: Bonus = 0


@dataclass
class Opposed(Contestant):
    """An opposed roll of `name` against somebody else, whose result can be taken as heard."""

    name: str = "Stealth"

    pending = (Lost,)

    @property
    def sides(self) -> Sides:
        return self.play.memo(Sides) or Sides(self.name, 50, False)

    @property
    def choices(self) -> dict[str, str]:
        return rollable(self.who)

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
        self.contested(Contest(sides.name, ours, theirs, sides.theirs), *rolled)


WIDGET = Opposed
