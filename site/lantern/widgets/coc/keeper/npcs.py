from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated

from lantern.widgets.coc.records import NPC_KIND, NPCS
from lantern.widgets.core.widget import action
from lantern.widgets.table.characters import CharacterKind
from lantern.widgets.table.roster import Roster
from pyrules.coc.sheet import ready_made
from pyrules.coc.sheet.character import Character, named
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.quick import fresh_copy, kind_of
from pyrules.events import Event
from pyrules.tables import Span
from pyrules.wording import listed


@dataclass
class Npcs(Roster[Character]):
    """The Keeper's NPCs and creatures, and the ways to make more."""

    ready_made = ready_made.NPCS

    @property
    def character_kind(self) -> CharacterKind[Character]:
        return NPC_KIND

    def describe(self, who: Character) -> str:
        facts = [f"DEX {who.characteristics.get('DEX', 0)}", f"HP {who.hp}/{who.max_hp}"]
        return ", ".join(filter(None, [*facts, who.sanity_loss, *who.conditions]))

    @action
    def create_one(self, name: Annotated[str, 60], creature: bool) -> None:
        scores = dict.fromkeys(CHARACTERISTICS, 50)
        who = Character(name, scores, role="creature" if creature else "npc")
        who = replace(who, hp=who.max_hp, mp=who.max_mp)
        NPC_KIND.meet(self.context, who, "Average in everything, until you say otherwise.", "edit")

    @action
    def take_one(self, name: str) -> None:
        self.store.add(NPCS, named(self.ready_made, name))
        self.context.tell(Event(f"Added {name}"))

    @action
    def multiply(self, id: str, copies: Annotated[int, Span(1, 12)]) -> None:
        """Unhurt copies, numbered on from any that there already are."""
        who = self.store.need(NPCS, id)
        taken = {each.name for each in self.store.all(NPCS).values()}
        numbered = (f"{kind_of(who)} {number}" for number in count(1))
        free = (name for name in numbered if name not in taken)
        names = [next(free) for _ in range(copies)]
        for name in names:
            self.store.add(NPCS, fresh_copy(who, name))
        self.context.tell(Event(f"Made {copies} more", f"{listed(names)}."))
