"""A record with several people at it: a fight, a chase, a battle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.lazy import Lazy
from lantern.widgets.core.store import CURRENT, RecordType, Store
from lantern.widgets.table.characters import Who
from lantern.widgets.table.seats import Seats
from lantern.widgets.table.sending import share

State = TypeVar("State")


@dataclass(frozen=True)
class Kept:
    """A board that is prepared, or that was put `aside` in play at that time.

    `state` is the text of its own record, so a list of these decodes no board. `about` sums it up.
    """

    name: str = "Unnamed"
    state: str = ""
    about: str = ""
    aside: str = ""


@dataclass(frozen=True)
class Title:
    name: str


@dataclass(frozen=True)
class BoardType(Generic[State, Who]):
    """A fight, a chase or the like, and its `page`. `people` and `seat` get and set who is at one.

    One that can be prepared and put aside has a `shelf`, of the type in `preparation/shelf.py`.
    """

    record: RecordType[State]
    page: str
    seats: Seats[Who]
    people: Callable[[State], Mapping[str, Who]]
    seat: Callable[[State, Mapping[str, Who]], State]
    shelf: Lazy[Any] | None = None

    @cached_property
    def kept(self) -> RecordType[Kept]:
        return RecordType(f"{self.record.name}-kept", Kept, f"kept {self.record.title}")

    @cached_property
    def title(self) -> RecordType[Title]:
        """The name of the one in play, if it has one."""
        return RecordType(f"{self.record.name}-title", Title, "board's name", expendable=True)

    def start(self, context: TapContext, state: State, name: str = "") -> None:
        """Bring `state` into play, and go to its page. Whatever was in play is put aside."""
        if self.shelf:
            state = self.shelf.load().make_way(context, state, name)
        self.save(context, state)
        context.effects.go = f"{self.page}/"

    def return_to(self, context: TapContext) -> None:
        """Go to the one in play. It is written as it stands, since a desk turns to what was written."""
        if self.shelf:
            self.shelf.load().stop_preparing(context.store)
        key = self.record.key(CURRENT)
        context.store.writes[key] = context.store.text(key)
        context.effects.go = f"{self.page}/"

    def load(self, store: Store) -> State | None:
        """The board, with each person as this device now has them."""
        state = store.get(self.record, CURRENT)
        return None if state is None else self.refreshed(store, state)

    def refreshed(self, store: Store, state: State) -> State:
        copies = self.people(state)
        return self.seat(state, {**copies, **self.seats.several(store, copies)})

    def save(self, context: TapContext, state: State) -> None:
        self.seats.write_back(context.store, self.people(state))
        context.store.put(self.record, CURRENT, self.to_keep(context, state))

    def to_keep(self, context: TapContext, state: State) -> State:
        store, people = context.store, self.people(state)
        copies = {id: self.seats.copy(store, id, who, context.now) for id, who in people.items()}
        return self.seat(state, copies)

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
        store.delete(self.title, CURRENT)

    def share(self, context: TapContext) -> None:
        share(context, self.seats.players.game, self.record, CURRENT)
