from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.coc.base import KeeperWidget
from lantern.widgets.coc.records import PLAYERS
from lantern.widgets.core.forms import Count, Skill, read
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules import RulesError
from pyrules.coc.rolls import contests


def _strengths(text: str) -> list[int]:
    strengths = [read(Skill, word, "strengths") for word in text.replace(",", " ").split()]
    if not strengths:
        raise RulesError("Type each person's STR, such as 40, 50, 70.")
    return strengths


@memo("load")
@dataclass(frozen=True)
class Load:
    resistance: Count
    strengths: Annotated[str, 100, _strengths]


@dataclass
class Strength(KeeperWidget):
    """Pools several people's STR against one heavy thing."""

    @property
    def load(self) -> Load:
        who = PLAYERS.playing(self.store)
        own = min(who.value("STR"), 999) if "STR" in who.characteristics else 50
        return self.context.memo(Load) or Load(150, f"{own}, 40, 70")

    @property
    def plan(self) -> contests.Heave:
        return contests.pool_strength(self.load.resistance, _strengths(self.load.strengths))

    @action
    def preview(self, load: Load) -> None:
        self.context.remember(load)

    @action
    def roll(self, load: Load) -> None:
        self.preview(load)
        self.context.apply(contests.heave(self.dice, self.plan))
