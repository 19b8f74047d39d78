"""Characters, for every game: which one is being played, and the widgets that play it."""

from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from lantern.widgets.core.play import Play
from lantern.widgets.core.sending import share
from lantern.widgets.core.store import Kind, Store
from lantern.widgets.core.widget import Widget, action
from pyrules.events import Event, Outcome


class Named(Protocol):
    @property
    def name(self) -> str: ...


Who = TypeVar("Who", bound=Named)


@dataclass(frozen=True)
class Choice:
    id: str


CHOSEN = Kind("chosen", Choice, "choice of character")


@dataclass(frozen=True)
class Cast(Generic[Who]):
    """One game's characters. `sample` is played whenever the reader has chosen none of their own.

    `roster` and `sheet` are the addresses of the pages that list them and show them.
    `referee` is whom they show a stand-in to, if anybody.
    """

    kind: Kind[Who]
    noun: str
    sample: Who
    roster: str
    sheet: str
    referee: str = ""

    @property
    def practice(self) -> Kind[Who]:
        return replace(self.kind, name=f"practice/{self.kind.name}")

    @property
    def bin(self) -> Kind[Who]:
        return replace(self.kind, name=f"bin/{self.kind.name}")

    def chosen_id(self, store: Store) -> str:
        """The id of the character being played, or "" while practising."""
        choice = store.get(CHOSEN, self.kind.name)
        return choice.id if choice and store.text(self.kind.key(choice.id)) else ""

    def choose(self, store: Store, id: str) -> None:
        store.put(CHOSEN, self.kind.name, Choice(id))

    def enrol(self, store: Store, who: Who) -> None:
        """Store a new character, and play it."""
        self.choose(store, store.add(self.kind, who))

    def meet(self, play: Play, who: Who, about: str = "", tab: str = "") -> None:
        """Take up a new character, and open their sheet."""
        self.enrol(play.store, who)
        play.tell(Event(f"Meet {who.name}", about))
        play.effects["go"] = f"{self.sheet}/" + (tab and f"#{tab}")

    def playing(self, store: Store) -> Who:
        id = self.chosen_id(store)
        return (
            store.need(self.kind, id) if id else store.get(self.practice, "sample") or self.sample
        )

    def keep(self, store: Store, who: Who) -> None:
        id = self.chosen_id(store)
        if who != self.playing(store):
            store.put(self.kind if id else self.practice, id or "sample", who)


@dataclass
class CharacterWidget(Widget, Generic[Who]):
    """Plays the chosen character, or else the sample. `on_sheet` leaves out the heading that says which."""

    on_sheet: bool = False

    @property
    def cast(self) -> Cast[Who]:
        raise NotImplementedError

    @property
    def who(self) -> Who:
        return self.cast.playing(self.store)

    @property
    def who_id(self) -> str:
        return self.cast.chosen_id(self.store)

    def keep(self, who: Who) -> None:
        """Store the character. Whatever was waiting on a choice has now been passed over."""
        self.play.forget(*self.pending)
        self.play.who = who.name
        self.cast.keep(self.store, who)

    def change(self, outcome: Outcome[Who]) -> None:
        self.keep(self.play.apply(outcome))

    @action
    def start_afresh(self) -> None:
        self.store.delete(self.cast.practice, "sample")
        self.play.forget(*self.pending)
        self.play.tell(Event(f"The sample {self.cast.noun} is as good as new"))

    @action
    def show_stand_in(self) -> None:
        share(self.play, self.cast.kind, self.who_id, stand_in=True)
