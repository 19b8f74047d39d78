from dataclasses import dataclass
from functools import cached_property

from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import open_tales
from lantern.widgets.dark.game import GAME
from lantern.widgets.dark.records import PLAYERS
from lantern.widgets.table.characters import CharacterKind
from lantern.widgets.table.options import table_options
from lantern.widgets.table.roster import Roster
from pyrules.dark.investigator import Investigator
from pyrules.dark.skills import OCCUPATIONS, sample_names


@dataclass
class Investigators(Roster[Investigator]):
    """The Investigators on this device, and the two boxes that make another."""

    occupations = tuple(sample_names(OCCUPATIONS))

    @property
    def character_kind(self) -> CharacterKind[Investigator]:
        return PLAYERS

    @cached_property
    def _waiting(self) -> list[Investigator]:
        ids = open_tales(self.store).waiting
        return [who for id, who in self.characters if id in ids]

    def describe(self, who: Investigator) -> str:
        track = table_options(self.context, GAME).track
        state = f"{track} {who.insanity}" if who.active else who.status
        story = "put aside" if who in self._waiting else who.tale and f"from “{who.tale}”"
        return ", ".join(filter(None, [who.occupation, state, story]))

    @action
    def make(self, name: str, occupation: str = "") -> None:
        tab = "details" if table_options(self.context, GAME).skills else ""
        PLAYERS.meet(self.context, Investigator(name, occupation), occupation, tab)
