from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules.coc.sanity import bouts, insanity
from pyrules.coc.sanity.insanity import Horror

LossText = Annotated[str, 200, insanity.read_loss]


@memo("sight")
@dataclass(frozen=True)
class Sight:
    """The last thing rolled for, since the next is often the same."""

    loss: LossText
    mythos: bool
    alone: bool
    horror: str = ""


@dataclass
class Sanity(InvestigatorWidget):
    """Runs a Sanity roll from its `loss`, through any insanity, to the bout of madness."""

    loss: LossText = "1/1D6"

    numbers = ("Sanity", "INT", "Cthulhu Mythos")

    @property
    def last(self) -> Sight:
        return self.context.memo(Sight) or Sight(self.loss, False, False)

    @property
    def daily_limit(self) -> int:
        return insanity.daily_limit(self.who)

    @action
    def roll(self, sight: Sight) -> None:
        # The name is not kept: a horror's cap must never be put on the next thing seen by mistake.
        self.context.remember(Sight(sight.loss, sight.mythos, sight.alone))
        horror = Horror(sight.horror, sight.mythos, sight.alone)
        self.change(insanity.sanity_roll(self.dice, self.who, sight.loss, horror, self.rules))

    @action
    def reality_check(self) -> None:
        self.change(insanity.reality_check(self.dice, self.who, self.last.alone, self.rules))

    @action
    def end_bout(self) -> None:
        self.change(bouts.end_bout(self.who))
