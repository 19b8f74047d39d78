from dataclasses import dataclass
from typing import Annotated

from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import KeeperWidget, in_play, open_tales
from lantern.widgets.dark.records import (
    CHASE_BOARD,
    GROUP_BOARD,
    INVESTIGATORS,
    PLAYERS,
    SEATS,
    STAND_INS,
    TALES,
)
from lantern.widgets.table.boards import BoardType, State
from pyrules import RulesError
from pyrules.dark import mind, stories
from pyrules.dark.investigator import Fate, Investigator
from pyrules.dark.skills import OCCUPATIONS, sample_names
from pyrules.events import Event


@memo("listeners")
@dataclass(frozen=True)
class Listeners:
    """Those who have just come back from a story, and may have to roll for what they heard."""

    ids: tuple[str, ...]


@dataclass
class InnerStory(KeeperWidget):
    """Puts the party aside for a story within the story, makes its people, and comes back."""

    occupations = tuple(sample_names(OCCUPATIONS))

    @property
    def tales(self) -> stories.Tales:
        return open_tales(self.store)

    @property
    def sheets(self) -> dict[str, Investigator]:
        return in_play(self.store, self.store.all(INVESTIGATORS))

    @property
    def stand_ins(self) -> dict[str, Investigator]:
        return in_play(self.store, self.store.all(STAND_INS))

    @property
    def listeners(self) -> dict[str, Investigator]:
        ids = (self.offered(Listeners) or Listeners(())).ids
        return {id: who for id, who in self.sheets.items() if id in ids and who.active}

    def put_aside(self, tale: stories.Tale) -> list[str]:
        people = SEATS.party(self.store)
        return [people[id].name for id in tale.waiting if id in people]

    @action
    def begin(self, title: str, settled: Annotated[str, 2_000] = "") -> None:
        waiting = tuple(self.sheets | self.stand_ins)
        chase, group = self._lift(CHASE_BOARD), self._lift(GROUP_BOARD)
        tale = stories.Tale(title, settled, waiting, PLAYERS.chosen_id(self.store), chase, group)
        self.store.put(TALES, CURRENT, self.context.apply(stories.begin_tale(self.tales, tale)))

    @action
    def add(self, name: str, occupation: str = "", fate: Fate = "open") -> None:
        if not self.tales.open:
            raise RulesError("That story has already ended.")
        PLAYERS.enrol(self.store, Investigator(name, occupation, fate=fate))
        self.context.tell(Event(f"Meet {name}", occupation))

    @action
    def choose(self, id: str) -> None:
        self.store.need(INVESTIGATORS, id)
        PLAYERS.choose(self.store, id)
        self.context.effects.go = f"{PLAYERS.sheet}/"

    @action
    def end(self) -> None:
        tales, sheets = self.tales, self.sheets
        outer, cast = self.context.apply(stories.end_tale(tales, self.stand_ins | sheets))
        tale = tales.open[-1]
        chase = self._swap(CHASE_BOARD, tale.chase)
        group = self._swap(GROUP_BOARD, tale.group)
        if (chase and chase.running) or (group and group.under_way):
            unfinished = "chase" if chase and chase.running else "shared roll"
            self.confirm(
                f"This story's {unfinished} is not over, and will be lost.", "End the story"
            )
        SEATS.write_back(self.store, cast)
        self.store.put(TALES, CURRENT, outer)
        PLAYERS.choose(self.store, tale.resume)
        self.context.offer(Listeners(tale.waiting))

    @action
    def face_horror(self, id: str) -> None:
        listeners = self.listeners
        if id not in listeners:
            raise RulesError("They have already rolled for that story.")
        who, events = mind.insanity_roll(self.dice, listeners.pop(id), self.rules)
        self.store.put(INVESTIGATORS, id, who)
        self.context.tell(*(event.about(who.name, id) for event in events))
        self.context.offer(Listeners(tuple(listeners)))

    def _lift(self, board: BoardType[State, Investigator]) -> State | None:
        """Take a board off the table, unless its people are those of an outer story."""
        state = self.store.get(board.record, CURRENT)
        if state is None or self.tales.waiting & board.people(state).keys():
            return None
        board.clear(self.store)
        return state

    def _swap(self, board: BoardType[State, Investigator], waited: State | None) -> State | None:
        """Lay out the board that has waited, and give the one that is lost to it or to the story."""
        lost = self._lift(board)
        if waited:
            lost = lost or self.store.get(board.record, CURRENT)
            self.store.put(board.record, CURRENT, waited)
        return lost
