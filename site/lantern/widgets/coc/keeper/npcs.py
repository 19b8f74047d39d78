from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Annotated

from lantern.widgets.coc.boards import stat_block
from lantern.widgets.coc.keeper.npc_index import Listing, listings, plain_text
from lantern.widgets.coc.records import NPC_KIND, NPCS
from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import Unreadable
from lantern.widgets.core.widget import action
from lantern.widgets.table.characters import CharacterKind
from lantern.widgets.table.roster import Roster
from pyrules import RulesError
from pyrules.coc.sheet import ready_made
from pyrules.coc.sheet.character import Character, named
from pyrules.coc.sheet.characteristics import CHARACTERISTICS
from pyrules.coc.sheet.quick import fresh_copy, kind_of
from pyrules.events import Event
from pyrules.tables import Span
from pyrules.wording import counted, listed

PAGE = 25
FolderName = Annotated[str, 60]


@memo("browsing")
@dataclass(frozen=True)
class Browsing:
    """With no `folder` and no search, the list is of those in none. `opened` is whose card shows."""

    folder: str = ""
    search: str = ""
    page: int = 0
    opened: str = ""


@dataclass
class Npcs(Roster[Character]):
    """The Keeper's NPCs and creatures, in folders, and the ways to make more."""

    ready_made = ready_made.NPCS
    stats = stat_block

    @property
    def character_kind(self) -> CharacterKind[Character]:
        return NPC_KIND

    @cached_property
    def index(self) -> list[Listing]:
        return listings(self.store)

    @cached_property
    def folders(self) -> dict[str, int]:
        """How many are in each. A folder lasts for as long as somebody is in it."""
        counts = Counter(each.folder for each in self.index if each.folder)
        return {name: counts[name] for name in sorted(counts, key=plain_text)}

    @cached_property
    def browsing(self) -> Browsing:
        browsing = self.context.memo(Browsing) or Browsing()
        return browsing if browsing.folder in self.folders else replace(browsing, folder="")

    @cached_property
    def found(self) -> list[Listing]:
        """A search looks in every folder, and puts first those whose names match."""
        words = plain_text(self.browsing.search).split()
        if not words:
            return [each for each in self.index if each.folder == self.browsing.folder]
        found = [each for each in self.index if each.matches(words)]
        return sorted(found, key=lambda each: words[0] not in plain_text(each.name))

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.found) // PAGE))

    @property
    def page(self) -> int:
        return max(0, min(self.browsing.page, self.pages - 1))

    @property
    def characters(self) -> list[tuple[str, Character]]:
        """Only this page's sheets are read."""
        shown = ((each.id, self.store.readable(NPCS, each.id)) for each in self._shown)
        return [(id, who) for id, who in shown if who]

    @property
    def unreadable(self) -> dict[str, str]:
        faults = {}
        for each in self._shown:
            try:
                self.store.get(NPCS, each.id)
            except Unreadable as fault:
                faults[NPCS.key(each.id)] = str(fault)
        return faults

    @property
    def _shown(self) -> list[Listing]:
        return self.found[self.page * PAGE :][:PAGE]

    def describe(self, who: Character) -> str:
        facts = [f"DEX {who.characteristics.get('DEX', 0)}", f"HP {who.hp}/{who.max_hp}"]
        return ", ".join(filter(None, [*facts, who.sanity_loss, *who.conditions]))

    @action
    def search(self, words: Annotated[str, 200] = "") -> None:
        self.context.remember(Browsing(self.browsing.folder, words))

    @action
    def browse(self, folder: str = "") -> None:
        self.context.remember(Browsing(folder))

    @action
    def turn_to(self, page: int) -> None:
        self.context.remember(replace(self.browsing, page=page, opened=""))
        self.context.effects.focus = ".roster .named"

    @action
    def open(self, id: str) -> None:
        browsing = self.browsing
        self.context.remember(replace(browsing, opened="" if id == browsing.opened else id))
        stat_block.choose(self.store, id)

    @action
    def move(self, id: str, folder: FolderName = "") -> None:
        self._file([id], folder)

    @action
    def move_all(self, folder: FolderName = "") -> None:
        """All who are listed, on every page. This is also how a folder is renamed."""
        if not self.found:
            raise RulesError("Nobody is listed.")
        self.context.remember(Browsing(self._file([each.id for each in self.found], folder)))

    def _file(self, ids: list[str], folder: str) -> str:
        """Gives the folder, as it is spelt if there already is one by that name."""
        moving = set(ids)
        others = {each.folder for each in self.index if each.id not in moving}
        folder = next((each for each in others if each.casefold() == folder.casefold()), folder)
        people = {id: self.store.need(NPCS, id) for id in ids}
        for id, who in people.items():
            self.store.put(NPCS, id, replace(who, folder=folder))
        names = people[ids[0]].name if len(ids) == 1 else counted(len(ids), "NPC")
        self.context.tell(Event(f"Moved {names} to {folder or 'no folder'}"))
        return folder

    @action
    def create_one(self, name: Annotated[str, 60], creature: bool) -> None:
        scores = dict.fromkeys(CHARACTERISTICS, 50)
        who = Character(name, scores, role="creature" if creature else "npc")
        who = replace(who, hp=who.max_hp, mp=who.max_mp, folder=self.browsing.folder)
        NPC_KIND.meet(self.context, who, "Average in everything, until you say otherwise.", "edit")

    @action
    def take_one(self, name: str) -> None:
        self.store.add(NPCS, replace(named(self.ready_made, name), folder=self.browsing.folder))
        self.context.tell(Event(f"Added {name}"))

    @action
    def multiply(self, id: str, copies: Annotated[int, Span(1, 12)]) -> None:
        """Unhurt copies, numbered on from any that there already are."""
        who = self.store.need(NPCS, id)
        taken = {each.name for each in self.index}
        numbered = (f"{kind_of(who)} {number}" for number in count(1))
        free = (name for name in numbered if name not in taken)
        names = [next(free) for _ in range(copies)]
        for name in names:
            self.copy_portrait(id, self.store.add(NPCS, fresh_copy(who, name)))
        self.context.tell(Event(f"Made {copies} more", f"{listed(names)}."))
