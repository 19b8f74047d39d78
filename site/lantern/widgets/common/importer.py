import base64
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from lantern.widgets.campaigns.listing import Listing
from lantern.widgets.catalog import GAMES
from lantern.widgets.core.lazy import Lazy
from lantern.widgets.core.widget import Widget, action, part
from lantern.widgets.sharing import backups, bundles, links, opening
from lantern.widgets.sharing.bundles import ImportBundle
from lantern.widgets.sharing.opening import Held
from lantern.widgets.sharing.restoring import Restore, Ticked, Went
from lantern.widgets.table.foreign import ForeignReview, Onward, Reviewing
from pyrules import RulesError
from pyrules.importers.text import checked_text

Bulk = Annotated[str, 2 * backups.MAX_BYTES]
# The id of a campaign for each part of a bundle.
Targets = Annotated[str, 20 * bundles.MOST_CAMPAIGNS]

# Past this many characters, reading the text again costs more than being sent every record.
_LARGE = 50_000
_DEALT_WITH = "That has already been dealt with."


@dataclass
class Importer(Widget):
    """One box for a file, a paste, a link or a QR code. It shows what it found before it saves any."""

    @cached_property
    def restore(self) -> Restore | None:
        bundle = self.context.memo(ImportBundle)
        return Restore(self.context, bundle) if bundle else None

    @property
    def listing(self) -> Listing:
        return Listing(self.context)

    @property
    def onward(self) -> Onward | None:
        return self.offered(Onward)

    @property
    def went(self) -> Went | None:
        return self.offered(Went)

    @property
    def is_holding(self) -> bool:
        return self.context.memo(Held) is not None

    @property
    def is_reviewing(self) -> bool:
        return self.context.memo(Reviewing) is not None

    @part
    def review(self) -> ForeignReview:
        reviewing = self.context.memo(Reviewing)
        if reviewing is None or reviewing.game not in self._reviews:
            raise RulesError(_DEALT_WITH)
        return self._reviews[reviewing.game].load()(self)

    @property
    def _reviews(self) -> dict[str, Lazy[type[ForeignReview]]]:
        """By game, those that can read other tools' files."""
        reviews = {id: GAMES[id].foreign_review for id in self.context.site.games}
        return {id: review for id, review in reviews.items() if review}

    @action
    def read_text(self, text: Bulk) -> None:
        self._prepare(text)
        try:
            self._read(checked_text(text))
        except RulesError as refusal:
            raise RulesError(str(refusal), "text") from None

    @action
    def read_file(self, data: Bulk = "") -> None:
        self._prepare(data)
        self._read(*backups.text_of(base64.b64decode(data)))

    @action
    def discard(self) -> None:
        if self.is_reviewing:
            self.review.close()
        self.context.forget(ImportBundle, Held, Reviewing)

    @action
    def aim(self, into: str) -> None:
        if self.restore is None:
            raise RulesError(_DEALT_WITH)
        self.context.remember(replace(self.restore.bundle, into=into))

    @action
    def accept(
        self, take: tuple[str, ...], log: bool, as_copy: bool, keep_edits: bool, into: Targets = ""
    ) -> None:
        """`into` is where the preview said that it would go."""
        if self.restore is None:
            raise RulesError(_DEALT_WITH)
        if into and into.split() != self.restore.targets:
            raise RulesError(
                "The campaign that this goes into has changed. Check it, and try again."
            )
        self.restore.accept(Ticked(set(take), log, as_copy, keep_edits))

    @action
    def open_held(self, into: str) -> None:
        opening.finish(self.context, into)

    def _prepare(self, text: str) -> None:
        """A tap that lacks a record is run again from its start, so ask before the work and not after."""
        if len(text) > _LARGE:
            self.store.texts("")
            for id in self.listing.all:
                self.listing.records(id).texts("")

    def _read(self, text: str, remarks: tuple[str, ...] = ()) -> None:
        context = self.context
        self.discard()
        self.dismiss()
        context.effects.focus = ".name"
        if (contents := links.unpack(text)) is not None:
            return self._open_link(contents)
        for game in context.site.games:
            if f'"{game}-' in text or f"/{game}-" in text:
                # Before parsing, since the tap is run again once a game's wheel is fetched.
                GAMES[game].records.load()
        if file := backups.parse(text):
            if contents := links.in_file(file):
                return self._open_link(contents)
            return context.remember(bundles.from_file(file, context.site))
        if not self._reviews:
            raise RulesError("This is not a link or a backup from this handbook.")
        context.remember(Reviewing(next(iter(self._reviews))))
        return self.review.start(text, remarks)

    def _open_link(self, contents: dict[str, object]) -> None:
        if not opening.start(self.context, contents):
            self.context.remember(bundles.from_link(contents, self.context.site))
