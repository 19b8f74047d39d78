from dataclasses import dataclass

from lantern.widgets.coc.game import GAME
from lantern.widgets.coc.records import DRAFTS, PLAYERS, Progress
from lantern.widgets.core.store import CURRENT, Unreadable
from lantern.widgets.core.widget import action
from lantern.widgets.table.characters import CharacterKind
from lantern.widgets.table.options import table_options
from lantern.widgets.table.roster import Roster, WaitingDraft
from pyrules.coc.creation.draft import Draft
from pyrules.coc.creation.finish import finish, random_draft
from pyrules.coc.sheet import ready_made
from pyrules.coc.sheet.character import Character, named
from pyrules.dice import Fair


@dataclass
class Investigators(Roster[Character]):
    """The investigators on this device, and the ways to make another."""

    ready_made = ready_made.INVESTIGATORS

    @property
    def character_kind(self) -> CharacterKind[Character]:
        return PLAYERS

    @property
    def waiting_draft(self) -> WaitingDraft | None:
        try:
            draft = (self.store.get(DRAFTS, CURRENT) or Progress()).draft
        except Unreadable:
            return None  # Its own page says what is wrong with it.
        return WaitingDraft(draft.name, "coc/new") if draft != Draft() else None

    def describe(self, who: Character) -> str:
        return ", ".join(filter(None, [who.occupation, f"HP {who.hp}", *who.conditions]))

    @action
    def make_one(self) -> None:
        # A hundred throws and choices: nobody wants to be asked for these, even with real dice on.
        self._meet(finish(random_draft(Fair()), table_options(self.context, GAME)))

    @action
    def take_one(self, name: str) -> None:
        self._meet(named(self.ready_made, name))

    def _meet(self, who: Character) -> None:
        PLAYERS.meet(self.context, who, f"{who.occupation}, aged {who.age}.")
