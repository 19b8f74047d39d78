"""The list of one game's characters: choose, share, duplicate, delete, and take a deletion back."""

from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple

from lantern.widgets.core.store import RecordType
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.table.characters import CharacterKind, Who, by_name
from lantern.widgets.table.pictures import PORTRAITS
from lantern.widgets.table.sending import share
from pyrules.events import Event


class WaitingDraft(NamedTuple):
    """A half-made character, who may have no `name` yet, and the page that finishes them."""

    name: str
    page: str


@dataclass
class Roster(Widget, Generic[Who]):
    @property
    def character_kind(self) -> CharacterKind[Who]:
        raise NotImplementedError

    def describe(self, who: Who) -> str:
        """The line under a character's name."""
        raise NotImplementedError

    @property
    def waiting_draft(self) -> WaitingDraft | None:
        return None

    @property
    def characters(self) -> list[tuple[str, Who]]:
        return self._by_name(self.character_kind.record)

    @property
    def deleted(self) -> list[tuple[str, Who]]:
        return self._by_name(self.character_kind.bin)

    @property
    def unreadable(self) -> dict[str, str]:
        return self.store.unreadable(self.character_kind.record)

    @property
    def chosen_id(self) -> str:
        return self.character_kind.chosen_id(self.store)

    @action
    def choose(self, id: str) -> None:
        self.store.need(self.character_kind.record, id)
        self.character_kind.choose(self.store, id)
        self.context.effects.go = f"{self.character_kind.sheet}/"

    @action
    def put_down(self) -> None:
        self.character_kind.choose(self.store, "")

    @action
    def share(self, id: str) -> None:
        share(self.context, self.character_kind.game, self.character_kind.record, id)

    @action
    def duplicate(self, id: str) -> None:
        who: Any = self.store.need(self.character_kind.record, id)
        copy = self.store.add(self.character_kind.record, replace(who, name=f"{who.name} (copy)"))
        self.copy_portrait(id, copy)
        self.context.tell(Event(f"Copied {who.name}"))

    @action
    def delete(self, id: str) -> None:
        name = self._move(id, self.character_kind.record, self.character_kind.bin)
        self.context.tell(
            Event(f"Deleted {name}", "They wait under “Deleted” until you erase them.")
        )

    @action
    def restore(self, id: str) -> None:
        self.context.tell(
            Event(f"Restored {self._move(id, self.character_kind.bin, self.character_kind.record)}")
        )

    @action
    def erase(self, id: str) -> None:
        self.context.tell(Event(f"Erased {self.store.need(self.character_kind.bin, id).name}"))
        self.store.delete(self.character_kind.bin, id)
        # A link or a backup may have brought the same person back, or their stand-in.
        seats = self.character_kind.game.records.load().seats
        holders = (self.character_kind.record, seats.stand_ins)
        if not any(self.store.text(each.key(id)) for each in holders):
            self.store.delete(PORTRAITS, id)

    def copy_portrait(self, id: str, copy: str) -> None:
        self.store.write(PORTRAITS.key(copy), self.store.text(PORTRAITS.key(id)))

    def _move(self, id: str, source: RecordType[Who], target: RecordType[Who]) -> str:
        who = self.store.need(source, id)
        self.store.put(target, id, who)
        self.store.delete(source, id)
        return who.name

    def _by_name(self, kind: RecordType[Who]) -> list[tuple[str, Who]]:
        return list(by_name(self.store.all(kind)).items())
