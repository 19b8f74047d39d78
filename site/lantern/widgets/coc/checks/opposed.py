from dataclasses import dataclass

from lantern.widgets.coc.base import Bonus, InvestigatorWidget
from lantern.widgets.coc.checks.rolling import rollable
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules.coc.rolls.opposed import Rival, opposed_roll


@memo("sides")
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

    @property
    def sides(self) -> Sides:
        return self.context.memo(Sides) or Sides(self.name, 50, False)

    @property
    def choices(self) -> dict[str, str]:
        return rollable(self.who)

    @action
    def roll(self, sides: Sides) -> None:
        self.context.remember(sides)
        rival = Rival(sides.theirs, sides.their_bonus, sides.spoken)
        self.change(opposed_roll(self.dice, self.who, sides.name, rival, sides.bonus, self.rules))
