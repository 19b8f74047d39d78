"""Deleting marks a card, and leaves its contents, so it can be taken back at any time."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from lantern.widgets.core.widget import Part, action
from lantern.widgets.notebook import contents, paths
from lantern.widgets.notebook.editing import EARLIER
from lantern.widgets.notebook.records import NOTES, PICTURES, TEXTS, Card, Note
from lantern.widgets.notebook.shelf import Cards
from pyrules import RulesError
from pyrules.wording import counted, listed

if TYPE_CHECKING:
    from lantern.widgets.notebook.notebook import Notebook  # noqa: F401


class Deletion(NamedTuple):
    """What one tap deleted. `mark` is on each of its cards: the time, and then a word of its own."""

    mark: str
    name: str
    what: str


class Deleting(Part["Notebook"]):
    @cached_property
    def deletions(self) -> list[Deletion]:
        """The latest first."""
        return self._deletions("")[: contents.ROWS]

    @property
    def here(self) -> Deletion | None:
        """The latest deletion from the folder on show."""
        return next(iter(self._deletions(self.widget.folder)), None)

    @action
    def delete(self, id: str) -> None:
        """A page or a picture."""
        for cards in self._both:
            if id in cards.live:
                return self._mark(cards, {id: cards.live[id]}, self._new_mark())
        raise RulesError("That is already deleted.")

    @action
    def delete_folder(self) -> None:
        folder, mark = self.widget.folder, self._new_mark()
        for cards in self._both if folder else ():
            self._mark(cards, cards.under(folder), mark)

    @action
    def take_back(self, mark: str = "", id: str = "") -> None:
        """All of one deletion, or else one page."""
        found = [
            {
                each: card
                for each, card in cards.deleted.items()
                if card.deleted == mark or each == id
            }
            for cards in self._both
        ]
        if not any(found):
            raise RulesError("That is no longer among the deleted pages.")
        pages, pictures = found
        size = sum(note.size for note in pages.values())
        self.widget.shelf.check_room(len(pages), len(pictures), size)
        for cards, chosen in zip(self._both, found, strict=True):
            for each, card in chosen.items():
                path = cards.free_path(card.path)
                cards.by_path[path.casefold()] = each
                back = replace(card, path=path, deleted="")
                if isinstance(back, Note) and path != card.path:
                    back = replace(back, source="")
                self.store.put(cards.kind, each, back)
        self.context.effects.announce = "Taken back."

    @action
    def erase(self) -> None:
        what = _counted([card for cards in self._both for card in cards.deleted.values()])
        self.confirm(f"This erases {what} for good. It cannot be undone.", "Erase for good")
        for cards in self._both:
            for id in cards.deleted:
                self.store.delete(cards.kind, id)
                # Written unread, as pictures are large.
                kinds = (TEXTS, EARLIER) if cards.kind is NOTES else (PICTURES,)
                self.store.writes |= dict.fromkeys(kind.key(id) for kind in kinds)
        self.context.effects.announce = f"Erased {what}."

    @property
    def _both(self) -> tuple[Cards[Any], Cards[Any]]:
        return self.widget.shelf.notes, self.widget.shelf.pictures

    def _new_mark(self) -> str:
        return f"{self.context.now} {self.store.new_id()}"

    def _mark(self, cards: Cards[Any], chosen: Mapping[str, Card], mark: str) -> None:
        for id, card in chosen.items():
            self.store.put(cards.kind, id, replace(card, deleted=mark))
        self.context.effects.announce = "Deleted. You can take it back."

    def _deletions(self, folder: str) -> list[Deletion]:
        together: dict[str, list[Card]] = {}
        for cards in self._both:
            for card in cards.deleted.values():
                if paths.within(card.path, folder):
                    together.setdefault(card.deleted, []).append(card)
        marks = sorted(together, reverse=True)
        return [Deletion(mark, _name(together[mark]), _counted(together[mark])) for mark in marks]


def _name(cards: list[Card]) -> str:
    if len(cards) == 1:
        return cards[0].name
    return paths.common_folder(card.path for card in cards)


def _counted(cards: list[Card]) -> str:
    pages = sum(isinstance(card, Note) for card in cards)
    numbers = {"page": pages, "picture": len(cards) - pages}
    return listed(counted(number, noun) for noun, number in numbers.items() if number)
