"""The party at a glance, with the stand-ins among them to add, open, change and remove."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Generic

from lantern.widgets.core.widget import action
from lantern.widgets.table.characters import Who
from lantern.widgets.table.retakes import GameWidget, Rules
from lantern.widgets.table.seats import Seats
from pyrules.events import Event
from pyrules.tables import Span

Name = Annotated[str, 60]
MaxHp = Annotated[int, Span(1, 999)] | None


@dataclass
class PartyWidget(GameWidget[Rules], Generic[Who, Rules]):
    seats: ClassVar[Seats[Any]]
    # The numbers that a stand-in is typed in with, each with how it is read.
    numbers: ClassVar[Mapping[str, Any]]
    # What those that are left empty come to, and shorter headings for those that need them.
    usual: ClassVar[Mapping[str, int]] = {}
    headings: ClassVar[Mapping[str, str]] = {}

    @property
    def members(self) -> dict[str, Who]:
        return self.seats.party(self.store)

    def value(self, who: Who, name: str) -> int | None:
        """One of `numbers`, or None if nobody has said what it is."""
        raise NotImplementedError

    def conditions(self, who: Who) -> list[str]:
        raise NotImplementedError

    def skills(self, who: Who) -> Mapping[str, int]:
        """All that is known of what they can do."""
        raise NotImplementedError

    def max_hp(self, who: Who) -> int | None:
        """None in a game that has no HP."""
        return None

    def typed_in(self, name: str, numbers: Mapping[str, int]) -> Who:
        raise NotImplementedError

    def changed(self, who: Who, numbers: Mapping[str, int], recovered: bool) -> Who:
        """With `numbers` in place of their own, and if they have `recovered`, no conditions."""
        raise NotImplementedError

    @action
    def add(self, name: Name) -> None:
        who: Any = self.typed_in(name, self.typed_numbers(self.numbers))
        self.seats.add_stand_in(self.store, replace(who, as_of=self.context.now))
        self.context.tell(Event(f"Added a stand-in for {name}"))

    @action
    def update(self, id: str, name: Name, recovered: bool) -> None:
        numbers = self.typed_numbers({**self.numbers, "Max HP": MaxHp})
        who: Any = self.changed(self.store.need(self.seats.stand_ins, id), numbers, recovered)
        self.store.put(self.seats.stand_ins, id, replace(who, name=name, as_of=self.context.now))
        self.context.tell(Event(f"Changed the stand-in for {name}"))

    @action
    def remove(self, id: str) -> None:
        name = self.store.need(self.seats.stand_ins, id).name
        self.store.delete(self.seats.stand_ins, id)
        self.context.tell(Event(f"Removed the stand-in for {name}"))
