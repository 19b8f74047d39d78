"""What the chase and the shared roll have in common: a party, of sheets and of stand-ins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lantern.widgets.core.forms import names_in
from lantern.widgets.core.journal import Entry
from lantern.widgets.core.options import table_options
from lantern.widgets.core.store import new_id
from lantern.widgets.core.widget import Widget
from lantern.widgets.dark.base import in_play, need_present
from lantern.widgets.dark.records import CAST, INVESTIGATORS, STAND_INS, stand_in
from pyrules.dark import party, rolls, skills
from pyrules.dark.investigator import Investigator
from pyrules.dark.options import Options
from pyrules.dark.party import Entrant, Somebody
from pyrules.dark.pools import Pool
from pyrules.events import Event
from pyrules.wording import counted

_SAMPLE = "sample"


@dataclass
class Board(Widget):
    @cached_property
    def rules(self) -> Options:
        return table_options(self.play, Options)

    @cached_property
    def people(self) -> dict[str, Investigator]:
        """Everybody on this device. A sheet is preferred to its own stand-in."""
        sample = self.store.get(CAST.practice, _SAMPLE) or CAST.sample
        return {_SAMPLE: sample} | self.store.all(STAND_INS) | self.store.all(INVESTIGATORS)

    @property
    def candidates(self) -> dict[str, Investigator]:
        """The sample is offered only to a reader who has nobody else."""
        people = {id: who for id, who in self.people.items() if id != _SAMPLE} or self.people
        return {id: who for id, who in in_play(self.store, people).items() if who.active}

    @property
    def result(self) -> Entry | None:
        """Without the throws themselves, which lie on the board beside their owners."""
        entry = super().result
        if entry is None:
            return None
        return replace(entry, events=tuple(e for e in entry.events if e.rule or not e.dice))

    def skills_of(self, each: Entrant) -> str:
        ratings = skills.ratings(each.who).items()
        return " ".join(f"{dice}: {', '.join(names)}." for dice, names in ratings if names)

    def retries(self, each: Entrant) -> list[rolls.Retry]:
        return rolls.retries(each.who, each.throw, self.rules) if each.throw else []

    def gathered(self, members: Sequence[str], others: str) -> list[Entrant]:
        known = [Entrant(id, self.people[id]) for id in dict.fromkeys(members) if id in self.people]
        named = (Investigator(name, stand_in=True) for name in names_in(others))
        return [*known, *(Entrant(new_id(), who) for who in named)]

    def with_dice(self, people: Sequence[Somebody], id: str, pool: Pool) -> tuple[Somebody, ...]:
        """Logged, like every change to a board, so that earlier steps can still be undone."""
        each = replace(party.find(people, id), pool=pool)
        size = pool.under(self.rules).size(each.who, self.rules)
        self.play.tell(Event(f"{each.who.name} takes {counted(size, 'die', 'dice')}"))
        return party.swap(people, each)

    def refreshed(self, people: Sequence[Somebody]) -> tuple[Somebody, ...]:
        """The party as their sheets now stand. Whoever has none here is the board's own stand-in."""
        return tuple(replace(each, who=self.people.get(each.id, each.who)) for each in people)

    def written_back(self, people: Sequence[Somebody]) -> tuple[Somebody, ...]:
        """Store what has happened to each person, and give the copies that the board keeps."""
        for each in people:
            need_present(self.store, each.id, each.who)
            if each.who != self.people.get(each.id, each.who):
                own = CAST.practice if each.id == _SAMPLE else INVESTIGATORS
                self.store.put(STAND_INS if each.who.stand_in else own, each.id, each.who)
        return tuple(replace(e, who=stand_in(e.who, e.who.as_of or self.play.now)) for e in people)
