from dataclasses import dataclass, replace
from typing import Annotated

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import DiceText, Skill
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from pyrules.coc.sanity import insanity, recovery
from pyrules.events import Event
from pyrules.tables import Span


@memo("carers")
@dataclass(frozen=True)
class Carers:
    """The institution and the therapist, who are the same from month to month."""

    quality: int = recovery.INSTITUTION
    therapist: int | None = None


@dataclass
class Recovery(InvestigatorWidget):
    """Wins Sanity back: private care, an institution, therapy, self-help and rewards."""

    numbers = ("Sanity", "Cthulhu Mythos")

    @property
    def carers(self) -> Carers:
        return self.context.memo(Carers) or Carers()

    @action
    def private_care(self) -> None:
        self.change(recovery.month_of_care(self.dice, self.who, options=self.rules))

    @action
    def institution(self, quality: Annotated[int, Span(1, recovery.PRIVATE_CARE)]) -> None:
        self.context.remember(replace(self.carers, quality=quality))
        self.change(recovery.month_of_care(self.dice, self.who, quality, self.rules))

    @action
    def therapy(self, skill: Skill) -> None:
        self.context.remember(replace(self.carers, therapist=skill))
        self.change(recovery.therapy(self.dice, self.who, skill, self.rules))

    @action
    def self_help(self, key: bool) -> None:
        self.change(recovery.week_of_self_help(self.dice, self.who, key, self.rules))

    @action
    def reward(self, amount: DiceText) -> None:
        self.change(recovery.gain_sanity(self.dice, self.who, amount))

    @action
    def learn_mythos(self, points: Annotated[int, Span(1, 99)]) -> None:
        self.change(insanity.gain_mythos(self.who, points))

    @action
    def fall_ill(self) -> None:
        self.keep(self.who.with_mind(indefinite=True))
        self.context.tell(Event("Indefinitely insane", "Set by hand.", "coc/sanity#indefinite"))
