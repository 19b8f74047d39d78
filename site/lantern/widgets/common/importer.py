import base64
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from lantern.widgets.catalog import GAMES, LINKS
from lantern.widgets.core.lazy import Lazy
from lantern.widgets.core.widget import Widget, action, part
from lantern.widgets.sharing import backups, bundles, links, logs, restoring
from lantern.widgets.sharing.bundles import Change, ImportBundle
from lantern.widgets.sharing.settings import changed_options
from lantern.widgets.table.foreign import ForeignReview, Onward, Reviewing
from pyrules import RulesError
from pyrules.events import Event
from pyrules.importers.text import checked_text
from pyrules.wording import counted, listed

Bulk = Annotated[str, 2 * backups.MAX_BYTES]

# Past this many characters, reading the text again costs more than being sent every record.
_LARGE = 50_000


@dataclass
class Importer(Widget):
    """One box for a file, a paste, a link or a QR code. It shows what it found before it saves any."""

    @cached_property
    def bundle(self) -> ImportBundle | None:
        return self.context.memo(ImportBundle)

    @cached_property
    def changes(self) -> list[Change]:
        return bundles.changes(self.bundle or ImportBundle(), self.store, self.context.site)

    @cached_property
    def new_entries(self) -> list[str]:
        return logs.missing(self.store, self.bundle.log) if self.bundle and self.bundle.log else []

    @property
    def onward(self) -> Onward | None:
        return self.offered(Onward)

    @property
    def is_reviewing(self) -> bool:
        return self.context.memo(Reviewing) is not None

    @part
    def review(self) -> ForeignReview:
        reviewing = self.context.memo(Reviewing)
        if reviewing is None or reviewing.game not in self._reviews:
            raise RulesError("That has already been dealt with.")
        return self._reviews[reviewing.game].load()(self)

    @property
    def _reviews(self) -> dict[str, Lazy[type[ForeignReview]]]:
        """By game, those that can read other tools' files."""
        reviews = {id: GAMES[id].foreign_review for id in self.context.site.games}
        return {id: review for id, review in reviews.items() if review}

    def options_in(self, change: Change) -> list[str]:
        """The table options that would be played another way, in words."""
        site = self.context.site
        if change.ref.id not in site.games:
            return []
        return changed_options(GAMES[change.ref.id], site, change.old, change.value)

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
        self.context.forget(ImportBundle, Reviewing)

    @action
    def accept(self, take: tuple[str, ...], log: bool, as_copy: bool, keep_edits: bool) -> None:
        if self.bundle is None:
            raise RulesError("That has already been dealt with.")
        taken = [each for each in self.changes if each.is_news and each.ref.key in take]
        entries = self.new_entries if log else []
        if not (taken or entries):
            raise RulesError("Tick something to bring in.")
        for change in taken:
            if as_copy:
                self.store.add(change.ref.type, replace(change.value, name=f"{change.name} (copy)"))
            else:
                restoring.apply(self.store, change.keeping_edits() if keep_edits else change)
        if entries:
            logs.merge(self.store, entries)
        is_all = len(taken) == sum(each.is_news for each in self.changes)
        self.context.effects.restored = self.bundle.whole and is_all and entries == self.new_entries
        self.context.forget(ImportBundle)
        self.context.tell(_report(taken, len(entries), as_copy))
        if len(self.changes) == len(taken) == 1 and not as_copy:
            self._point_to(taken[0])

    def _prepare(self, text: str) -> None:
        """A tap that lacks a record is run again from its start, so ask before the work and not after."""
        if len(text) > _LARGE:
            self.store.texts("")

    def _read(self, text: str, remarks: tuple[str, ...] = ()) -> None:
        self.discard()
        self.dismiss()
        self.context.effects.focus = ".name"
        if (contents := links.unpack(text)) is not None:
            return self._open_link(contents)
        for game in self.context.site.games:
            if f'"{game}-' in text or f"/{game}-" in text:
                # Before parsing, since the tap is run again once a game's wheel is fetched.
                GAMES[game].records.load()
        if backup := backups.parse(text):
            return self.context.remember(bundles.from_file(backup, self.context.site))
        if not self._reviews:
            raise RulesError("This is not a link or a backup from this handbook.")
        self.context.remember(Reviewing(next(iter(self._reviews))))
        return self.review.start(text, remarks)

    def _open_link(self, contents: dict[str, object]) -> None:
        for name, opener in LINKS.items():
            if contents.get(name):
                return opener.load()(self.context, contents[name])
        return self.context.remember(bundles.from_link(contents, self.context.site))

    def _point_to(self, change: Change) -> None:
        ref = change.ref
        for kind in ref.kinds:
            if ref.type != kind.record:
                continue
            if kind is not ref.kinds[0]:
                self.context.offer(Onward("See the list", kind.roster))
            elif kind.chosen_id(self.store) in ("", ref.id):
                kind.choose(self.store, ref.id)
                self.context.offer(Onward("Open the sheet", kind.sheet))
            else:
                self.context.offer(Onward("Choose who to play", kind.roster))
        if ref.board:
            self.context.offer(Onward("Open the board", ref.board.page))


def _report(taken: list[Change], entries: int, as_copy: bool) -> Event:
    if len(taken) == 1 and not entries:
        is_new = as_copy or taken[0].effect == "add"
        return Event(f"{'Added' if is_new else 'Updated'} {taken[0].name}")
    added = sum(each.effect == "add" for each in taken)
    parts = [f"{added} added", f"{len(taken) - added} replaced"]
    parts += [f"{counted(entries, 'entry', 'entries')} put in the log"] if entries else []
    return Event("Brought in", f"{listed(parts)}.")
