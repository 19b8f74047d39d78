from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.coc.records import CAST
from lantern.widgets.core.forms import Skill
from lantern.widgets.core.widget import Widget, action
from pyrules.coc.character import Character
from pyrules.coc.money import Wealth, wealth
from pyrules.coc.skills import CREDIT_RATING, Era
from pyrules.tables import Span

SCORES = ("STR", "CON", "SIZ", "DEX", "POW")


@dataclass(frozen=True)
class Supposing:
    who_id: str
    who: Character


@dataclass
class Derived(Widget):
    """Works out HP, MP, MOV, damage bonus, Build and money. It starts from a sheet, and changes none."""

    scores = SCORES

    @property
    def who(self) -> Character:
        supposing = self.play.memo(Supposing)
        if supposing and supposing.who_id == CAST.chosen_id(self.store):
            return supposing.who
        return CAST.playing(self.store)

    @property
    def wealth(self) -> Wealth:
        return wealth(self.who.skill(CREDIT_RATING), self.who.era)

    @action
    def preview(
        self, age: Annotated[int, Span(15, 89)], credit: Annotated[int, Span(0, 99)], era: Era
    ) -> None:
        scores = {name: self.typed(Skill, name) for name in SCORES}
        who = Character("", scores, {CREDIT_RATING: credit}, age=age, era=era)
        self.play.remember(Supposing(CAST.chosen_id(self.store), who))


WIDGET = Derived
