"""The party at a glance: who has come, how they are, and the stand-ins to add, change and remove."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, NamedTuple

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.desk.ranking import Ranking, rankings
from lantern.widgets.table.characters import Who
from lantern.widgets.table.retakes import GameWidget, Rules
from lantern.widgets.table.seats import ATTENDANCE, Attendance, MaxHp, Seats
from pyrules import RulesError
from pyrules.events import Event, Outcome

Name = Annotated[str, 60]


class Pool(NamedTuple):
    value: int
    most: int | None = None


@memo("sought")
@dataclass(frozen=True)
class Sought:
    """What has been typed after "Who is best at"."""

    skill: Name = ""


@memo("nudged")
@dataclass(frozen=True)
class Nudged:
    """Says that the result on show came from this person's steppers."""

    id: str


@dataclass
class PartyWidget(GameWidget[Rules], Generic[Who, Rules]):
    seats: ClassVar[Seats[Any]]
    # The numbers that a stand-in is typed in with, each with how it is read.
    numbers: ClassVar[Mapping[str, Any]]
    # The numbers on each person's row.
    glance: ClassVar[tuple[str, ...]]
    # What those that are left empty come to, and shorter headings for those that need them.
    usual: ClassVar[Mapping[str, int]] = {}
    headings: ClassVar[Mapping[str, str]] = {}

    @cached_property
    def members(self) -> dict[str, Who]:
        return self.seats.party(self.store)

    @property
    def everybody(self) -> dict[str, Who]:
        return self.seats.everybody(self.store)

    @property
    def sought(self) -> str:
        return (self.context.memo(Sought) or Sought()).skill

    @property
    def has_scores(self) -> bool:
        return any(self.scores(who) for who in self.members.values())

    @property
    def rankings(self) -> list[Ranking]:
        scores = [(who.name, self.scores(who)) for who in self.members.values()]
        return rankings(self.sought, scores)

    @property
    def nudged(self) -> str:
        return nudged.id if (nudged := self.offered(Nudged)) else ""

    def value(self, who: Who, name: str) -> int | None:
        """One of `numbers` or `glance`, or None if nobody has said what it is."""
        raise NotImplementedError

    def conditions(self, who: Who) -> list[str]:
        raise NotImplementedError

    def skills(self, who: Who) -> Mapping[str, int]:
        """What they have learnt."""
        raise NotImplementedError

    def scores(self, who: Who) -> Mapping[str, int]:
        """All that they are known to be able to roll against, learnt or not."""
        return self.skills(who)

    def pools(self, who: Who) -> dict[str, Pool]:
        """The numbers that go up and down, of those that are known."""
        raise NotImplementedError

    def adjusted(self, who: Who, pool: str, by: int) -> Outcome[Who]:
        raise NotImplementedError

    def max_hp(self, who: Who) -> int | None:
        """None in a game that has no HP."""
        return None

    def typed_in(self, name: str, numbers: Mapping[str, int]) -> Who:
        raise NotImplementedError

    def changed(self, who: Who, numbers: Mapping[str, int], recovered: bool) -> Who:
        """With `numbers` in place of their own, and if they have `recovered`, no conditions."""
        raise NotImplementedError

    def change(self, id: str, outcome: Outcome[Who]) -> None:
        self.context.who = outcome.state.name
        self.context.tell(*(replace(each, concerns=id) for each in outcome.events))
        self.seats.write_back(self.store, {id: outcome.state})

    @action
    def seek(self, sought: Sought) -> None:
        self.context.remember(sought)

    @action
    def adjust(self, id: str, pool: str, by: int) -> None:
        who = self.seats.need(self.store, id)
        if pool not in self.pools(who):
            raise RulesError(f"{who.name}'s {pool} is not known yet. Type it in first.")
        self.change(id, self.adjusted(who, pool, by))
        self.context.offer(Nudged(id))

    @action
    def attend(self, present: tuple[str, ...]) -> None:
        away = tuple(id for id in self.everybody if id not in present)
        self.store.put(ATTENDANCE, self.game.id, Attendance(away))

    @action
    def add(self, name: Name) -> None:
        who: Any = self.typed_in(name, self.typed_numbers(self.numbers))
        self.seats.add_stand_in(self.store, replace(who, as_of=self.context.now))
        self.context.tell(Event(f"Added a stand-in for {name}"))

    @action
    def update(self, id: str, name: Name, recovered: bool) -> None:
        self._check_not_seated(id)
        numbers = self.typed_numbers({**self.numbers, "Max HP": MaxHp})
        who: Any = self.changed(self.store.need(self.seats.stand_ins, id), numbers, recovered)
        self.store.put(self.seats.stand_ins, id, replace(who, name=name, as_of=self.context.now))
        self.context.tell(Event(f"Changed the stand-in for {name}"))

    @action
    def remove(self, id: str) -> None:
        self._check_not_seated(id)
        name = self.store.need(self.seats.stand_ins, id).name
        self.store.delete(self.seats.stand_ins, id)
        self.context.tell(Event(f"Removed the stand-in for {name}"))

    def _check_not_seated(self, id: str) -> None:
        if self.is_seated(id):
            raise RulesError("Their player is at the live table, so this follows their sheet.")
