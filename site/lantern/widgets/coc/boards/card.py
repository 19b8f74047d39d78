from dataclasses import dataclass
from functools import cached_property

from lantern.widgets.coc.boards import stat_block
from lantern.widgets.coc.boards.shelves import CHASE_SHELF, FIGHT_SHELF
from lantern.widgets.coc.records import NPC_KIND, NPCS, SEATS
from lantern.widgets.core.widget import Widget, action
from pyrules.coc.sheet.character import Character


@dataclass
class Card(Widget):
    """The stat block of whoever was last chosen on a board, or in the list of NPCs."""

    stats = stat_block

    @property
    def who_id(self) -> str:
        return stat_block.chosen(self.store)

    @cached_property
    def who(self) -> Character | None:
        """Somebody who was typed in, or a fresh copy, has no record but their board."""
        id = self.who_id
        if not id:
            return None
        if found := SEATS.find(self.store, id):
            return found
        for shelf in (FIGHT_SHELF, CHASE_SHELF):
            scene = shelf.load(self.store)
            if scene and id in scene.people:
                return scene.people[id]
        return None

    @property
    def has_sheet(self) -> bool:
        return self.store.readable(NPCS, self.who_id) is not None

    @action
    def open_sheet(self, id: str) -> None:
        self.store.need(NPCS, id)
        NPC_KIND.choose(self.store, id)
        self.context.effects.go = f"{NPC_KIND.sheet}/"
