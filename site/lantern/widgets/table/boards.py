"""A record with several people at it: a fight, a chase, a battle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, RecordType, Store
from lantern.widgets.table.characters import Who
from lantern.widgets.table.seats import Seats
from lantern.widgets.table.sending import share

State = TypeVar("State")


@dataclass(frozen=True)
class BoardType(Generic[State, Who]):
    """A fight, a chase or the like, and its `page`. `people` and `seat` get and set who is at one."""

    record: RecordType[State]
    page: str
    seats: Seats[Who]
    people: Callable[[State], Mapping[str, Who]]
    seat: Callable[[State, Mapping[str, Who]], State]

    def load(self, store: Store) -> State | None:
        """The board, with each person as this device now has them."""
        state = store.get(self.record, CURRENT)
        if state is None:
            return None
        copies = self.people(state)
        return self.seat(state, {**copies, **self.seats.several(store, copies)})

    def save(self, context: TapContext, state: State) -> None:
        store, people = context.store, self.people(state)
        self.seats.write_back(store, people)
        copies = {id: self.seats.copy(store, id, who, context.now) for id, who in people.items()}
        store.put(self.record, CURRENT, self.seat(state, copies))

    def to_send(self, store: Store) -> State:
        """The board as it may leave the device: nobody at it has more than a stand-in's fields."""
        state = store.need(self.record, CURRENT)
        people = {}
        for id, who in self.people(state).items():
            reduced: Any = self.seats.stand_in(who, who.as_of)
            people[id] = replace(reduced, stand_in=who.stand_in)
        return self.seat(state, people)

    def clear(self, store: Store) -> None:
        store.delete(self.record, CURRENT)

    def share(self, context: TapContext) -> None:
        share(context, self.seats.players.game, self.record, CURRENT)
