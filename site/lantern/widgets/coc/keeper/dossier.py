from dataclasses import dataclass, replace
from typing import Annotated, Literal

from lantern.widgets.coc.base import InvestigatorWidget
from lantern.widgets.coc.health.sanity import LossText
from lantern.widgets.core.forms import Prose
from lantern.widgets.core.widget import action
from pyrules.events import Event


@dataclass
class Dossier(InvestigatorWidget):
    """What only an NPC or a creature has: attacks a round, a Sanity loss, notes and possessions."""

    npc: bool = True

    @action
    def save(
        self,
        role: Literal["npc", "creature"],
        attacks: Annotated[str, 200],
        loss: LossText | None,
    ) -> None:
        self.keep(replace(self.who, role=role, attacks_per_round=attacks, sanity_loss=loss or ""))
        self.context.tell(Event("Changed by hand"))

    @action
    def write(self, notes: Prose = "", secret_notes: Prose = "", gear: Prose = "") -> None:
        self.keep(replace(self.who, notes=notes, secret_notes=secret_notes, gear=gear))

    @action
    def write_story(self, heading: str, text: Prose = "") -> None:
        self.keep(replace(self.who, backstory={**self.who.backstory, heading: text}))
