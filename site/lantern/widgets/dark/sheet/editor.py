from dataclasses import dataclass, replace
from typing import Any, Literal

from lantern.widgets.core.forms import Prose
from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import InvestigatorWidget
from lantern.widgets.dark.records import PLAYERS
from pyrules.dark import by_hand
from pyrules.dark.investigator import Fate
from pyrules.dark.skills import OCCUPATIONS, sample_names
from pyrules.events import Event


@dataclass
class Editor(InvestigatorWidget):
    """An Investigator's description and notes, saved as they are typed, and all else on the sheet."""

    occupations = tuple(sample_names(OCCUPATIONS))

    @action
    def write(self, part: Literal["description", "notes", "link"], text: Prose = "") -> None:
        change: dict[str, Any] = {part: text}
        # Not `keep`: somebody who is put aside may still take notes on the story that they hear.
        PLAYERS.keep(self.store, replace(self.who, **change))

    @action
    def save(
        self, name: str, killed: bool, can_suppress: bool, occupation: str = "", fate: Fate = "open"
    ) -> None:
        who = replace(self.who, name=name, occupation=occupation, fate=fate)
        who = replace(who, killed=killed, can_suppress=can_suppress)
        self.context.tell(Event("Sheet saved"), *by_hand.gone_round(self.who, who, self.rules))
        self.keep(who)

    @action
    def join(self) -> None:
        self.keep(replace(self.who, tale="", fate="open"))
        self.context.tell(Event(f"{self.who.name} joins the present story"))
