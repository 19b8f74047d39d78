from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Widget, action, part
from lantern.widgets.handouts.giving import Giving
from lantern.widgets.handouts.receiving import INCOMPLETE
from lantern.widgets.handouts.records import CARDS, TEXTS, Card, content_keys
from lantern.widgets.table.sending import courier
from pyrules import RulesError
from pyrules.wording import counted

if TYPE_CHECKING:
    from lantern.widgets.live.courier import Courier


@memo("opened")
@dataclass(frozen=True)
class Opened:
    id: str


class Reading(NamedTuple):
    """`html` is None if its text is not on this device."""

    id: str
    card: Card
    html: str | None


@dataclass
class Handouts(Widget):
    """The handouts that this device has been given."""

    panels = (Opened,)
    incomplete = INCOMPLETE

    @part
    def giving(self) -> Giving:
        return Giving(self)

    @property
    def courier(self) -> "Courier | None":
        return courier(self.context)

    @cached_property
    def cards(self) -> dict[str, Card]:
        """The latest first."""
        cards = self.store.all(CARDS).items()
        return dict(sorted(cards, key=lambda each: each[1].received, reverse=True))

    @property
    def live(self) -> dict[str, Card]:
        return {id: card for id, card in self.cards.items() if not card.deleted}

    @property
    def deleted(self) -> dict[str, Card]:
        return {id: card for id, card in self.cards.items() if card.deleted}

    @cached_property
    def reading(self) -> Reading | None:
        """The one that is open. It may have been deleted since, and can then be taken back."""
        opened = self.context.memo(Opened)
        if opened is None or opened.id not in self.cards:
            return None
        # Imported here, as it is slow to load and the list does without it.
        from lantern.widgets.handouts.reading import as_html

        card, text = self.cards[opened.id], self.store.readable(TEXTS, opened.id)
        html = as_html(opened.id, text.text, card.pictures) if text else None
        return Reading(opened.id, card, html)

    @action
    def open(self, id: str = "") -> None:
        """With no `id`, the list. The address follows, so that a reload shows the same."""
        self.context.remember(Opened(id))
        self.context.effects.fragment = f"id={id}"
        self.context.effects.focus = ".name"

    @action
    def delete(self, id: str) -> None:
        self._mark(id, deleted=True)
        self.context.effects.announce = "Deleted. You can take it back."

    @action
    def take_back(self, id: str) -> None:
        self._mark(id, deleted=False)
        self.context.effects.announce = "Taken back."

    @action
    def erase(self) -> None:
        if not self.deleted:
            raise RulesError("There are no deleted handouts to erase.")
        what = counted(len(self.deleted), "handout")
        self.confirm(f"This erases {what} for good. It cannot be undone.", "Erase for good")
        for id, card in self.deleted.items():
            self.store.delete(CARDS, id)
            # Written unread, as pictures are large.
            self.store.writes |= dict.fromkeys(content_keys(id, card.pictures))
        self.context.effects.announce = f"Erased {what}."

    def _mark(self, id: str, deleted: bool) -> None:
        self.store.put(CARDS, id, replace(self.store.need(CARDS, id), deleted=deleted))
        self.open(id)
