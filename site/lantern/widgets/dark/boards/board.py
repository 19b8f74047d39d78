"""What the chase and the shared roll have in common: a party, of sheets and of stand-ins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Generic

from lantern.widgets.core.forms import names_in
from lantern.widgets.core.journal import Entry
from lantern.widgets.dark.base import KeeperWidget, in_play
from lantern.widgets.dark.records import SEATS
from lantern.widgets.table.boards import BoardType, State
from pyrules import RulesError
from pyrules.dark import party, rolls, skills
from pyrules.dark.investigator import Investigator
from pyrules.dark.party import Entrant, Somebody
from pyrules.dark.pools import Pool
from pyrules.events import Event, Outcome
from pyrules.wording import counted, listed


@dataclass
class PartyBoard(KeeperWidget, Generic[State]):
    board: ClassVar[BoardType[Any, Investigator]]

    @property
    def candidates(self) -> dict[str, Investigator]:
        """The sample is offered only to a reader who has nobody else."""
        people = SEATS.party_or_sample(self.store)
        return {id: who for id, who in in_play(self.store, people).items() if who.active}

    @property
    def absent(self) -> list[str]:
        """Those on a board that was saved or sent from another story than the one being told."""
        state = self.board.load(self.store)
        people = dict(self.board.people(state)) if state else {}
        present = in_play(self.store, people)
        return [who.name for id, who in people.items() if id not in present]

    @cached_property
    def result(self) -> Entry | None:
        """Without the throws themselves, which lie on the board beside their owners."""
        entry = super().result
        if entry is None:
            return None
        return replace(
            entry, events=tuple(each for each in entry.events if each.weight != "working")
        )

    def is_heard(self, each: Entrant) -> bool:
        """Whether all that is known of them is what they call out."""
        return each.who.stand_in and not self.is_seated(each.id)

    def skills_of(self, each: Entrant) -> str:
        ratings = skills.ratings(each.who).items()
        return " ".join(f"{dice}: {', '.join(names)}." for dice, names in ratings if names)

    def retries(self, each: Entrant) -> list[rolls.Retry]:
        return rolls.retries(each.who, each.throw, self.rules) if each.throw else []

    def need_present(self) -> None:
        if self.absent:
            raise RulesError(f"This belongs to another story, with {listed(self.absent)}.")

    def gathered(self, members: Sequence[str], others: str) -> list[Entrant]:
        """Somebody who is named is kept as a stand-in, unless they have one already."""
        people = SEATS.several(self.store, members)
        if in_play(self.store, people).keys() != people.keys():
            raise RulesError("Somebody who is ticked belongs to another story.")
        stand_ins = {who.name.casefold(): id for id, who in self.candidates.items() if who.stand_in}
        for name in names_in(others):
            newcomer = Investigator(name, stand_in=True, as_of=self.context.now)
            id = stand_ins.get(name.casefold()) or SEATS.add_stand_in(self.store, newcomer)
            stand_ins[name.casefold()] = id
            people[id] = self.store.need(SEATS.stand_ins, id)
        return [Entrant(id, who) for id, who in people.items()]

    def change(self, outcome: Outcome[State]) -> None:
        self.board.save(self.context, self.context.apply(outcome))

    def with_dice(self, people: Sequence[Somebody], id: str, pool: Pool) -> tuple[Somebody, ...]:
        """Logged, like every change to a board, so that earlier steps can still be undone."""
        each = replace(party.find(people, id), pool=pool)
        size = pool.under(self.rules).size(each.who, self.rules)
        self.context.tell(Event(f"{each.who.name} takes {counted(size, 'die', 'dice')}"))
        return party.swap(people, each)
