from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Widget, action
from lantern.widgets.preparation.shelf import Name, Shelf
from lantern.widgets.table.boards import Kept
from pyrules import RulesError
from pyrules.events import Event
from pyrules.wording import listed


@memo("opened")
@dataclass(frozen=True)
class Opened:
    id: str = ""


class Row(NamedTuple):
    board: str
    id: str
    kept: Kept


@dataclass
class Prepared(Widget):
    """A `game`'s prepared fights, routes and battles, and those put aside. `only` picks one board."""

    game: str = ""
    only: str = ""

    panels = (Opened,)

    @cached_property
    def shelves(self) -> dict[str, Shelf[Any, Any]]:
        """By the name of the board's record."""
        if self.game and self.game not in GAMES:
            raise RulesError(f"“game” is {listed(GAMES, 'or')}, not “{self.game}”.")
        games = [self.game] if self.game else [id for id in GAMES if id in self.context.site.games]
        boards = [board for id in games for board in GAMES[id].records.load().boards]
        shelves = {each.record.name: each.shelf.load() for each in boards if each.shelf}
        chosen = {name: each for name, each in shelves.items() if self.only in ("", each.noun)}
        if self.only and not chosen:
            nouns = listed(dict.fromkeys(each.noun for each in shelves.values()), "or")
            raise RulesError(f"“only” is {nouns}, not “{self.only}”.")
        return chosen

    @property
    def rows(self) -> list[Row]:
        """Those put aside come first, since somebody is in the middle of them."""
        rows = [
            Row(board, id, kept)
            for board, shelf in self.shelves.items()
            for id, kept in self.store.all(shelf.board.kept).items()
        ]
        return sorted(rows, key=lambda row: (not row.kept.aside, row.kept.name.casefold()))

    @property
    def unreadable(self) -> dict[str, str]:
        faults = (self.store.unreadable(each.board.kept) for each in self.shelves.values())
        return {key: fault for each in faults for key, fault in each.items()}

    @property
    def opened(self) -> str:
        return (self.context.memo(Opened) or Opened()).id

    def kind(self, board: str) -> str:
        """What a board is called, and in which game if that is in doubt."""
        shelf = self.shelves[board]
        return shelf.noun if self.game else shelf.board.record.title

    @action
    def open(self, id: str) -> None:
        was = self.opened
        self.dismiss()
        self.context.remember(Opened("" if id == was else id))

    @action
    def prepare(self, board: str, name: Name) -> None:
        shelf = self._shelf(board)
        self.dismiss()
        shelf.prepare(self.context, shelf.add(self.context, name, shelf.blank(self.context)))

    @action
    def change(self, board: str, id: str) -> None:
        self.dismiss()
        self._shelf(board).prepare(self.context, id)

    @action
    def start(self, board: str, id: str) -> None:
        self.dismiss()
        self._shelf(board).start(self.context, id)

    @action
    def rename(self, board: str, id: str, name: Name) -> None:
        record = self._shelf(board).board.kept
        kept = self.store.need(record, id)
        self.store.put(record, id, replace(kept, name=name))
        self._report(Event(f"Renamed {name}", f"It was {kept.name}."))

    @action
    def duplicate(self, board: str, id: str) -> None:
        """The copy is a prepared one, whichever the original is."""
        shelf = self._shelf(board)
        name = self.store.need(shelf.board.kept, id).name
        state = shelf.rewound(shelf.opened(self.store, id))
        copy = self.store.need(shelf.board.kept, shelf.add(self.context, name, state))
        self._report(Event(f"Prepared {copy.name}"))

    @action
    def delete(self, board: str, id: str) -> None:
        record = self._shelf(board).board.kept
        self._report(Event(f"Deleted {self.store.need(record, id).name}"))
        self.store.delete(record, id)

    def _shelf(self, board: str) -> Shelf[Any, Any]:
        if board not in self.shelves:
            raise RulesError("That is not one of this game's boards.")
        return self.shelves[board]

    def _report(self, event: Event) -> None:
        self.context.forget(Opened)
        self.context.tell(event)
