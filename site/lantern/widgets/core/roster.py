"""The list of one game's characters: choose, share, duplicate, delete, and take a deletion back."""

from dataclasses import dataclass, replace
from typing import Any, Generic

from lantern.widgets.core.characters import Cast, Who
from lantern.widgets.core.sending import share
from lantern.widgets.core.store import Kind
from lantern.widgets.core.widget import Widget, action
from pyrules.events import Event


@dataclass
class Roster(Widget, Generic[Who]):
    @property
    def cast(self) -> Cast[Who]:
        raise NotImplementedError

    def describe(self, who: Who) -> str:
        """The line under a character's name."""
        raise NotImplementedError

    @property
    def characters(self) -> list[tuple[str, Who]]:
        return self._by_name(self.cast.kind)

    @property
    def deleted(self) -> list[tuple[str, Who]]:
        return self._by_name(self.cast.bin)

    @property
    def unreadable(self) -> dict[str, str]:
        return self.store.unreadable(self.cast.kind)

    @property
    def chosen_id(self) -> str:
        return self.cast.chosen_id(self.store)

    @action
    def choose(self, id: str) -> None:
        self.store.need(self.cast.kind, id)
        self.cast.choose(self.store, id)
        self.play.effects["go"] = f"{self.cast.sheet}/"

    @action
    def put_down(self) -> None:
        self.cast.choose(self.store, "")

    @action
    def share(self, id: str) -> None:
        share(self.play, self.cast.kind, id)

    @action
    def duplicate(self, id: str) -> None:
        who: Any = self.store.need(self.cast.kind, id)
        self.store.add(self.cast.kind, replace(who, name=f"{who.name} (copy)"))
        self.play.tell(Event(f"Copied {who.name}"))

    @action
    def delete(self, id: str) -> None:
        name = self._move(id, self.cast.kind, self.cast.bin)
        self.play.tell(Event(f"Deleted {name}", "They wait under “Deleted” until you erase them."))

    @action
    def restore(self, id: str) -> None:
        self.play.tell(Event(f"Restored {self._move(id, self.cast.bin, self.cast.kind)}"))

    @action
    def erase(self, id: str) -> None:
        self.play.tell(Event(f"Erased {self.store.need(self.cast.bin, id).name}"))
        self.store.delete(self.cast.bin, id)

    def _move(self, id: str, source: Kind[Who], target: Kind[Who]) -> str:
        who = self.store.need(source, id)
        self.store.put(target, id, who)
        self.store.delete(source, id)
        return who.name

    def _by_name(self, kind: Kind[Who]) -> list[tuple[str, Who]]:
        return sorted(self.store.all(kind).items(), key=lambda item: item[1].name.casefold())
