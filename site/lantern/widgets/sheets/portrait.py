"""Choosing, changing and removing a portrait. The shell scales the picture down, and sends it here."""

from dataclasses import dataclass
from typing import Annotated, Any

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Part, action
from lantern.widgets.table.characters import CharacterWidget
from lantern.widgets.table.pictures import PORTRAITS, Picture
from pyrules import RulesError
from pyrules.events import Event

DataAddress = Annotated[str, 500_000]


@memo("portrait")
@dataclass(frozen=True)
class Choosing:
    """The panel is open. It stays so after a change, to show the picture and its Undo."""

    open: bool = True


class Portrait(Part[CharacterWidget[Any, Any]]):
    """The part `portrait` of the head of a sheet, whose `panels` must hold `Choosing`."""

    @property
    def is_open(self) -> bool:
        return self.context.memo(Choosing) is not None

    @property
    def exists(self) -> bool:
        return self.store.text(PORTRAITS.key(self._id)) is not None

    @action
    def open(self) -> None:
        self.widget.dismiss()
        self.context.remember(Choosing())
        self.context.effects.focus = ".dock"

    @action
    def choose(self, url: DataAddress) -> None:
        # Not `put`, which would refuse to replace a portrait that is damaged.
        self._change(PORTRAITS.encode(Picture(url)), "A new portrait")

    @action
    def remove(self) -> None:
        self._change(None, "Portrait removed")

    @property
    def _id(self) -> str:
        if not self.widget.who_id:
            raise RulesError("The sample has no portrait. Make a character of your own first.")
        return self.widget.who_id

    def _change(self, record: str | None, title: str) -> None:
        self.store.write(PORTRAITS.key(self._id), record)
        self.context.who = self.widget.who.name
        self.context.remember(Choosing())
        self.context.tell(Event(title))
