"""Characters, for every game: which one is being played, and the widgets that play it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import RecordType, Store
from lantern.widgets.core.widget import action
from lantern.widgets.table.game import Game
from lantern.widgets.table.retakes import GameWidget, Rules
from lantern.widgets.table.sending import share
from pyrules.events import Event, Outcome

SAMPLE_ID = "sample"


class Person(Protocol):
    """What every game's characters have. A stand-in is a copy, taken `as_of` some time."""

    @property
    def name(self) -> str: ...
    @property
    def stand_in(self) -> bool: ...
    @property
    def as_of(self) -> str: ...


Who = TypeVar("Who", bound=Person)


@dataclass(frozen=True)
class Choice:
    id: str


CHOSEN = RecordType("chosen", Choice, "choice of character", expendable=True)


def by_name(people: Mapping[str, Who]) -> dict[str, Who]:
    return dict(sorted(people.items(), key=lambda each: each[1].name.casefold()))


@dataclass(frozen=True)
class CharacterKind(Generic[Who]):
    """A game's players' characters, or its NPCs. `sample` is played until the reader chooses one.

    `roster` and `sheet` are the addresses of the pages that list them and show them.
    `referee` is whom they show a stand-in to, if anybody.
    """

    game: Game[Any]
    record: RecordType[Who]
    noun: str
    sample: Who
    roster: str
    sheet: str
    referee: str = ""

    @cached_property
    def practice(self) -> RecordType[Who]:
        return replace(self.record, name=f"practice/{self.record.name}")

    @cached_property
    def bin(self) -> RecordType[Who]:
        return replace(self.record, name=f"bin/{self.record.name}")

    def chosen_id(self, store: Store) -> str:
        """The id of the character being played, or "" while practising."""
        choice = store.get(CHOSEN, self.record.name)
        return choice.id if choice and store.text(self.record.key(choice.id)) else ""

    def choose(self, store: Store, id: str) -> None:
        store.put(CHOSEN, self.record.name, Choice(id))

    def enrol(self, store: Store, who: Who) -> None:
        """Store a new character, and play it."""
        self.choose(store, store.add(self.record, who))

    def meet(self, context: TapContext, who: Who, about: str = "", tab: str = "") -> None:
        """Take up a new character, and open their sheet."""
        self.enrol(context.store, who)
        context.tell(Event(f"Meet {who.name}", about))
        context.effects.go = f"{self.sheet}/" + (tab and f"#{tab}")

    def playing(self, store: Store) -> Who:
        if id := self.chosen_id(store):
            return store.need(self.record, id)
        return store.get(self.practice, SAMPLE_ID) or self.sample

    def keep(self, store: Store, who: Who) -> None:
        id = self.chosen_id(store)
        if who != self.playing(store):
            store.put(self.record if id else self.practice, id or SAMPLE_ID, who)


@dataclass
class CharacterWidget(GameWidget[Rules], Generic[Who, Rules]):
    """Plays the chosen character, or else the sample. `on_sheet` leaves out the heading that says which."""

    on_sheet: bool = False

    @property
    def character_kind(self) -> CharacterKind[Who]:
        raise NotImplementedError

    @property
    def who(self) -> Who:
        return self.character_kind.playing(self.store)

    @property
    def who_id(self) -> str:
        return self.character_kind.chosen_id(self.store)

    @property
    def subject(self) -> str:
        return self.who_id

    def keep(self, who: Who) -> None:
        """Store the character, and close whatever panel led to the change."""
        self.context.forget(*self.panels)
        self.context.who = who.name
        self.character_kind.keep(self.store, who)

    def change(self, outcome: Outcome[Who]) -> None:
        self.keep(self.context.apply(outcome))

    @action
    def start_afresh(self) -> None:
        self.store.delete(self.character_kind.practice, SAMPLE_ID)
        self.context.forget(*self.panels)
        self.context.tell(Event(f"The sample {self.character_kind.noun} is as good as new"))

    @action
    def show_stand_in(self) -> None:
        share(self.context, self.game, self.character_kind.record, self.who_id, stand_in=True)
