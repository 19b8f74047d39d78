from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.coc.records import PLAYERS
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Widget, action
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.money import Wealth, wealth_of
from pyrules.coc.sheet.skills import CREDIT_RATING, Era
from pyrules.tables import Span

SCORES = ("STR", "CON", "SIZ", "DEX", "POW")


@memo("supposing")
@dataclass(frozen=True)
class Supposing:
    who: Character


@dataclass
class Derived(Widget):
    """Works out HP, MP, MOV, damage bonus, Build and money. It starts from a sheet, and changes none."""

    scores = SCORES

    @property
    def who(self) -> Character:
        supposing = self.context.memo(Supposing)
        return supposing.who if supposing else PLAYERS.playing(self.store)

    @property
    def subject(self) -> str:
        return PLAYERS.chosen_id(self.store)

    @property
    def wealth(self) -> Wealth:
        return wealth_of(self.who)

    @action
    def preview(
        self, age: Annotated[int, Span(15, 89)], credit: Annotated[int, Span(0, 99)], era: Era
    ) -> None:
        scores = {name: self.typed(Skill, name) for name in SCORES}
        who = Character("", scores, {CREDIT_RATING: credit}, age=age, era=era)
        self.context.remember(Supposing(who))
