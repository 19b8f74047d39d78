from dataclasses import dataclass
from typing import Literal

from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import InvestigatorWidget, open_tales
from pyrules.dark import rolls
from pyrules.dark.investigator import LOST
from pyrules.dark.mind import STATES


@dataclass
class Vitals(InvestigatorWidget):
    """An Investigator's name and state, with plus and minus on Insanity and Exhaustion."""

    @property
    def tags(self) -> list[str]:
        who, tales = self.who, open_tales(self.store).open
        tags = {
            "Dead": who.dead,
            "Insane": who.insanity == LOST,
            "Put aside": self.waiting,
            "Yet to arrive": who.arriving,
            f"Settled: {who.fate}": who.fate != "open" and not who.tale,
            f"From “{who.tale}”": bool(who.tale),
        }
        if tales and self.who_id and not (self.waiting or who.tale):
            tags[f"In “{tales[-1].title}”"] = True
        return [tag for tag, holds in tags.items() if holds]

    @property
    def state_of_mind(self) -> str:
        return STATES.row(self.who.insanity).name

    @action
    def adjust(self, track: Literal["insanity", "exhaustion"], by: int) -> None:
        self.change(rolls.adjust(self.who, track, by, self.rules))
