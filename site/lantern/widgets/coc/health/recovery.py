from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.core.forms import DiceText, Skill
from lantern.widgets.core.widget import action
from pyrules.coc.sanity import insanity, recovery
from pyrules.events import Event
from pyrules.tables import Span


@dataclass
class Recovery(InvestigatorWidget):
    """Wins Sanity back: private care, an institution, therapy, self-help and rewards."""

    numbers = ("Sanity", "Cthulhu Mythos")
    usual_quality = recovery.INSTITUTION

    @action
    def private_care(self) -> None:
        self.change(recovery.month_of_care(self.dice, self.who))

    @action
    def institution(self, quality: Annotated[int, Span(1, recovery.PRIVATE_CARE)]) -> None:
        self.change(recovery.month_of_care(self.dice, self.who, quality))

    @action
    def therapy(self, skill: Skill) -> None:
        self.change(recovery.therapy(self.dice, self.who, skill))

    @action
    def self_help(self, key: bool) -> None:
        self.change(recovery.self_help(self.dice, self.who, key))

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
