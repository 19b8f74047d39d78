"""Where one board's fights or routes are kept: those prepared, and those put aside in play."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Annotated, Generic

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, SCRATCH, RecordType, Store, Unreadable
from lantern.widgets.table.boards import BoardType, Kept, State, Title
from lantern.widgets.table.characters import Who
from pyrules import RulesError
from pyrules.events import Event
from pyrules.wording import listed

LONGEST_NAME = 60
Name = Annotated[str, LONGEST_NAME]


@dataclass(frozen=True)
class Preparing:
    """The kept board that is on show to be changed, in place of the one in play."""

    id: str


PREPARING = RecordType(f"{SCRATCH}preparing", Preparing, "board in preparation", expendable=True)


class Shelf(Generic[State, Who]):
    """Each board has one of its own, which fills in the first group of methods."""

    board: BoardType[State, Who]
    noun: str
    # A name to show in an empty field.
    example: str

    def blank(self, context: TapContext) -> State:
        raise NotImplementedError

    def features(self, state: State) -> list[str]:
        """What it is known by: its enemies, its route."""
        raise NotImplementedError

    def progress(self, state: State) -> str:
        """How far play has come, such as "round 2"."""
        raise NotImplementedError

    def is_in_play(self, state: State) -> bool:
        """Whether anything would be lost with it."""
        raise NotImplementedError

    def rewound(self, state: State) -> State:
        """As it would be before its first round."""
        raise NotImplementedError

    def for_tonight(self, context: TapContext, state: State) -> State:
        """A board that has not begun, with its enemies unhurt and the party as it now is."""
        raise NotImplementedError

    def following(self, context: TapContext, old: State, new: State | None) -> State | None:
        """`new`, or an empty board, with whatever outlasts `old`."""
        return new

    def opened(self, store: Store, id: str) -> State:
        """A kept board, with each person as this device now has them."""
        try:
            state = self.board.record.decode(store.need(self.board.kept, id).state)
        except Unreadable as fault:
            fault.key = self.board.kept.key(id)
            raise
        return self.board.refreshed(store, state)

    def title(self, store: Store) -> str:
        title = store.get(self.board.title, CURRENT)
        return title.name if title else ""

    def is_playing(self, store: Store, name: str) -> bool:
        state = self.board.load(store) if self.title(store) == name[:LONGEST_NAME] else None
        return state is not None and self.is_in_play(state)

    def seated(self, store: Store) -> set[str]:
        """The ids of all who are at the board in play, or at one that was put aside."""
        states = [self.board.load(store)]
        for id, kept in store.all(self.board.kept).items():
            try:
                states += [self.opened(store, id)] if kept.aside else []
            except Unreadable:
                continue
        return {id for state in states if state for id in self.board.people(state)}

    def add(self, context: TapContext, name: str, state: State, aside: bool = False) -> str:
        """Keep a board under a name that no other of its sort has. Gives its id."""
        others = context.store.all(self.board.kept).values()
        taken = {each.name for each in others if bool(each.aside) == aside}
        names = chain([name], (f"{name[: LONGEST_NAME - 8]} ({number})" for number in count(2)))
        kept = Kept(next(each for each in names if each not in taken), "")
        kept = replace(kept, aside=(context.now or "earlier") if aside else "")
        return context.store.add(self.board.kept, self._holding(context, kept, state))

    def put_aside(self, context: TapContext) -> None:
        old = self.board.load(context.store)
        if old is None or not self.is_in_play(old):
            raise RulesError(f"There is no {self.noun} in play.")
        self._keep_for_later(context, old)
        self.board.clear(context.store)
        if (left := self.following(context, old, None)) is not None:
            self.board.save(context, left)

    def make_way(self, context: TapContext, new: State, name: str) -> State:
        """Clear the board for `new`, and give that as it is to be played."""
        store = context.store
        self.stop_preparing(store)
        old = self.board.load(store)
        if old is not None and self.is_in_play(old):
            self._keep_for_later(context, old)
        store.delete(self.board.title, CURRENT)
        if name:
            store.put(self.board.title, CURRENT, Title(name[:LONGEST_NAME]))
        return new if old is None else self.following(context, old, new) or new

    def start(self, context: TapContext, id: str) -> None:
        """A prepared board stays on the shelf, to be used again. One put aside leaves it."""
        kept, state = context.store.need(self.board.kept, id), self.opened(context.store, id)
        if kept.aside:
            context.tell(Event(f"Back to {kept.name}", "It is as you left it."))
            context.store.delete(self.board.kept, id)
        else:
            context.tell(
                Event(f"Started {kept.name}", "It stays in the list, so you can use it again.")
            )
            state = self.for_tonight(context, self.rewound(state))
        self.board.start(context, state, kept.name)

    def preparing(self, store: Store) -> str:
        """The id of the board that is being prepared, or "" while the one in play is on show."""
        choice = store.get(PREPARING, self.board.record.key(CURRENT))
        return choice.id if choice and store.readable(self.board.kept, choice.id) else ""

    def prepare(self, context: TapContext, id: str) -> None:
        self.opened(context.store, id)
        context.store.put(PREPARING, self.board.record.key(CURRENT), Preparing(id))
        context.effects.go = f"{self.board.page}/"

    def stop_preparing(self, store: Store) -> None:
        store.delete(PREPARING, self.board.record.key(CURRENT))

    def load(self, store: Store) -> State | None:
        """The board on show."""
        id = self.preparing(store)
        return self.opened(store, id) if id else self.board.load(store)

    def save(self, context: TapContext, state: State) -> None:
        """Store the board on show. One in preparation never writes to a sheet."""
        store = context.store
        if not (id := self.preparing(store)):
            self.board.save(context, state)
            return
        people = self.board.people(state)
        for each, who in self.board.seats.several(store, people).items():
            if people[each] != who:
                raise RulesError(f"{who.name} has a sheet. Make that change there.")
        kept = store.need(self.board.kept, id)
        store.put(self.board.kept, id, self._holding(context, kept, state))

    def _keep_for_later(self, context: TapContext, state: State) -> None:
        name = self.title(context.store) or _briefly(self.features(state), 2)
        id = self.add(context, name[:LONGEST_NAME] or f"A {self.noun}", state, aside=True)
        name = context.store.need(self.board.kept, id).name
        context.tell(
            Event(f"Put aside: {name}", "To go back to it, tap “Take up” under “Prepared”.")
        )

    def _holding(self, context: TapContext, kept: Kept, state: State) -> Kept:
        about = [self.progress(state) if kept.aside else "", _briefly(self.features(state), 3)]
        text = self.board.record.encode(self.board.to_keep(context, state))
        return replace(kept, state=text, about=" · ".join(filter(None, about)))


def tallied(names: list[str]) -> list[str]:
    """Each kind once: "Rat 1" and "Rat 2" are "Rat × 2"."""
    kinds = {name: re.sub(r" \d+$", "", name) for name in names}
    counts = Counter(kinds[name] for name in names)
    alone = {kind: name for name, kind in kinds.items()}
    return [f"{kind} × {many}" if many > 1 else alone[kind] for kind, many in counts.items()]


def _briefly(names: list[str], most: int) -> str:
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return listed(names) if names else ""
