from dataclasses import dataclass

from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action
from lantern.widgets.house.records import DRAFTS, PLAYERS
from lantern.widgets.table.characters import CharacterKind
from lantern.widgets.table.roster import Roster, WaitingDraft
from pyrules.dice import Fair
from pyrules.house.creation.draft import Draft
from pyrules.house.creation.finish import finish, random_draft
from pyrules.house.sheet.character import Character


@dataclass
class Characters(Roster[Character]):
    """The house game characters on this device, and the ways to make another."""

    @property
    def character_kind(self) -> CharacterKind[Character]:
        return PLAYERS

    def describe(self, who: Character) -> str:
        return ", ".join(filter(None, [who.occupation, f"HP {who.hp}", *who.conditions]))

    @property
    def waiting_draft(self) -> WaitingDraft | None:
        progress = self.store.readable(DRAFTS, CURRENT)
        if progress is None or progress.draft == Draft():
            return None
        return WaitingDraft(progress.draft.name, "house/new")

    @action
    def make_one(self) -> None:
        # These are choices, not rolls, so real dice are never asked for.
        who = finish(random_draft(Fair()))
        PLAYERS.meet(self.context, who, f"{who.occupation}.")
