from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.core.widget import Widget, action
from pyrules import RulesError
from pyrules.dark import rolls
from pyrules.dark.rolls import Pool, PoolOdds, Throw
from pyrules.tables import Span


@dataclass(frozen=True)
class Setup:
    pool: Pool
    failure_die: bool
    mind: Annotated[int, Span(1, rolls.LOST)]


@dataclass
class DarkRoll(Widget):
    """The Cthulhu Dark roll, with its Insanity roll, Failure die and reroll."""

    occupation: bool = False
    insanity_die: bool = False
    failure_die: bool = False

    pending = (Throw,)

    @property
    def setup(self) -> Setup:
        pool = Pool(occupation=self.occupation, insanity=self.insanity_die)
        return self.play.memo(Setup) or Setup(pool, self.failure_die, 1)

    @property
    def odds(self) -> PoolOdds | None:
        pool = self.setup.pool
        return rolls.pool_odds(pool) if pool.human or pool.occupation or pool.insanity else None

    @property
    def last(self) -> Throw | None:
        return self.play.memo(Throw) if self.setup.mind < rolls.LOST else None

    @action
    def preview(self, setup: Setup) -> None:
        self.play.remember(setup)

    @action
    def roll(self, setup: Setup) -> None:
        if setup.mind == rolls.LOST:
            raise RulesError(
                "At Insanity 6 this Investigator rolls no more. Start anew at 1.", "mind"
            )
        self.play.remember(setup)
        self._settle(rolls.throw(self.dice, setup.pool, setup.failure_die))

    @action
    def reroll(self) -> None:
        if self.last is None:
            raise RulesError("There is no roll to make again.")
        self._settle(rolls.reroll(self.dice, self.last))

    def _settle(self, throw: Throw) -> None:
        self.play.tell(throw.event())
        self.play.remember(throw)
        if throw.insanity_on_top:
            mind = self.play.apply(rolls.insanity_roll(self.dice, self.setup.mind))
            self.play.remember(replace(self.setup, mind=mind))


WIDGET = DarkRoll
