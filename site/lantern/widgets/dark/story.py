from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from lantern.widgets.core.options import table_options
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.dark.base import in_play, open_tales
from lantern.widgets.dark.records import CAST, INVESTIGATORS, STAND_INS, TALES
from pyrules import RulesError
from pyrules.dark import mind, stories
from pyrules.dark.investigator import Fate, Investigator
from pyrules.dark.options import Options
from pyrules.dark.skills import OCCUPATIONS, sample_names
from pyrules.events import Event


@dataclass(frozen=True)
class Listeners:
    """Those who have just come back from a story, and may have to roll for what they heard."""

    ids: tuple[str, ...]


@dataclass
class InnerStory(Widget):
    """Puts the party aside for a story within the story, makes its people, and comes back."""

    pending = (Listeners,)
    occupations = tuple(sample_names(OCCUPATIONS))

    @cached_property
    def rules(self) -> Options:
        return table_options(self.play, Options)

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
        ids = (self.play.memo(Listeners) or Listeners(())).ids
        return {id: who for id, who in self.sheets.items() if id in ids and who.active}

    def put_aside(self, tale: stories.Tale) -> list[str]:
        people = self.store.all(STAND_INS) | self.store.all(INVESTIGATORS)
        return [people[id].name for id in tale.waiting if id in people]

    @action
    def begin(self, title: str, settled: Annotated[str, 2_000] = "") -> None:
        waiting = tuple(self.sheets | self.stand_ins)
        tale = stories.Tale(title, settled, waiting, CAST.chosen_id(self.store))
        self.store.put(TALES, CURRENT, self.play.apply(stories.begin_tale(self.tales, tale)))
        self.play.forget(Listeners)

    @action
    def add(self, name: str, occupation: str = "", fate: Fate = "open") -> None:
        if not self.tales.open:
            raise RulesError("That story has already ended.")
        CAST.enrol(self.store, Investigator(name, occupation, fate=fate))
        self.play.tell(Event(f"Meet {name}", occupation))

    @action
    def choose(self, id: str) -> None:
        self.store.need(INVESTIGATORS, id)
        CAST.choose(self.store, id)
        self.play.effects["go"] = f"{CAST.sheet}/"

    @action
    def end(self) -> None:
        tales, sheets = self.tales, self.sheets
        outer, cast = self.play.apply(stories.end_tale(tales, self.stand_ins | sheets))
        for id, who in cast.items():
            self.store.put(INVESTIGATORS if id in sheets else STAND_INS, id, who)
        self.store.put(TALES, CURRENT, outer)
        CAST.choose(self.store, tales.open[-1].resume)
        self.play.remember(Listeners(tales.open[-1].waiting))

    @action
    def face_horror(self, id: str) -> None:
        listeners = self.listeners
        if id not in listeners:
            raise RulesError("They have already rolled for that story.")
        who, events = mind.insanity_roll(self.dice, listeners.pop(id), self.rules)
        self.store.put(INVESTIGATORS, id, who)
        self.play.tell(*(event.about(who.name) for event in events))
        self.play.remember(Listeners(tuple(listeners)))


WIDGET = InnerStory
