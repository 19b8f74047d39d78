"""Put files into the Notebook, and take them out again. One `Intake` serves one tap."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal

from lantern.widgets.core.store import CURRENT, RecordType, Store
from lantern.widgets.notebook import limits, paths, texts
from lantern.widgets.notebook.records import FILES, NOTES, PICTURES, TEXTS, Card, Note
from lantern.widgets.notebook.report import (
    BEFORE,
    CHANGES,
    HELD,
    REPORT,
    Change,
    Changes,
    Held,
    Report,
)
from lantern.widgets.notebook.shelf import Shelf, digest
from lantern.widgets.table.pictures import Picture
from pyrules import RulesError

Noun = Literal["page", "picture"]
# The types of a card and of its contents.
PAIRS: dict[Noun, tuple[RecordType[Any], RecordType[Any]]] = {
    "page": (NOTES, TEXTS),
    "picture": (FILES, PICTURES),
}


class Intake:
    def __init__(self, store: Store) -> None:
        store.fetch([NOTES.key(""), FILES.key(""), REPORT.key(CURRENT), CHANGES.key(CURRENT)])
        self.store, self.shelf = store, Shelf(store)
        self.report = store.readable(REPORT, CURRENT) or Report()
        earlier = store.readable(CHANGES, CURRENT) or Changes()
        self._changes = {change.id: change for change in earlier.made}
        self._picture_room = limits.ALL_PICTURES - self.shelf.pictures.size

    def save(self) -> None:
        self.store.put(REPORT, CURRENT, self.report)
        self.store.put(CHANGES, CURRENT, Changes(tuple(self._changes.values())))

    def let_go(self) -> None:
        """Drop what was kept for undoing, and the files that were not used."""
        updated = (change for change in self._changes.values() if not change.added)
        keys = [BEFORE + kind.key(each.id) for each in updated for kind in PAIRS[each.noun]]
        # Written unread, as pictures are large.
        self.store.writes |= dict.fromkeys([*keys, *map(HELD.key, self.report.kept)])
        self._changes, self.report.kept = {}, ()

    def page_for(self, path: str) -> str | None:
        """The id of the page that this file would update."""
        return self._pages.get(path.casefold())

    def take_pages(self, files: Mapping[str, bytes]) -> None:
        known = filter(None, map(self.page_for, files))
        self.store.fetch(map(TEXTS.key, known))
        for path, data in files.items():
            try:
                self._take_page(path, data)
            except RulesError as fault:
                self.report.leave_out(path, str(fault))

    def take_pictures(self, urls: Mapping[str, str]) -> None:
        known = (self._pictures.get(path.casefold()) for path in urls)
        self.store.fetch(map(PICTURES.key, filter(None, known)))
        for path, url in urls.items():
            try:
                self._take_picture(path, url)
            except RulesError as fault:
                self.report.leave_out(path, str(fault))

    def undo(self) -> None:
        """Whatever has been changed since is left as it is."""
        before = self.store.texts(BEFORE)
        self.report.counts = {}
        for change in self._changes.values():
            card, contents = (kind.key(change.id) for kind in PAIRS[change.noun])
            if digest((self.store.text(card) or "").encode()) == change.mark:
                self.store.write(card, before.get(BEFORE + card))
                self.store.writes[contents] = before.get(BEFORE + contents)
            else:
                self.report.count(change.noun, "changed since")
        self.let_go()
        self.report.state = "undone"

    @cached_property
    def _pages(self) -> dict[str, str]:
        """Ids by path. A file still finds its page when that has been renamed, or deleted unedited."""
        notes = self.shelf.notes
        found = {note.source: id for id, note in notes.deleted.items() if not note.edited}
        found |= {note.source: id for id, note in notes.live.items()}
        return {source.casefold(): id for source, id in found.items()} | notes.by_path

    @cached_property
    def _pictures(self) -> dict[str, str]:
        cards = self.shelf.pictures
        return {card.path.casefold(): id for id, card in cards.deleted.items()} | cards.by_path

    def _take_page(self, path: str, data: bytes) -> None:
        id = self.page_for(path) or self.shelf.notes.new_id(path)
        old = self.shelf.notes.live.get(id)
        if old and old.digest == digest(data) and self.store.text(TEXTS.key(id)):
            self.store.put(NOTES, id, replace(old, source=path, edited=False))
            self.report.count("page", "same")
            return
        text, pictures = texts.from_file(data)
        self.take_pictures(
            {paths.tidy(f"{paths.folder_of(path)}/{name}"): url for name, url in pictures.items()}
        )
        # A page that was renamed to this file's name came from another file.
        if old and (old.edited or old.source.casefold() != path.casefold()):
            self.store.writes[HELD.key(id)] = HELD.encode(Held(path, text))
            self.report.kept += (id,)
        else:
            note = texts.described(replace(old or Note(path, "", 0), source=path), text)
            self._put("page", id, note, text, "updated" if old else "added")

    def _take_picture(self, path: str, url: str) -> None:
        if not url:
            raise RulesError("This browser cannot show it. Save it as a PNG or a JPEG.")
        cards, picture = self.shelf.pictures, Picture(url)
        id = self._pictures.get(path.casefold()) or cards.new_id(path)
        old, card = cards.live.get(id), Card(path, digest(url.encode()), len(url))
        if old and old.digest == card.digest and self.store.text(PICTURES.key(id)):
            self.report.count("picture", "same")
            return
        growth = card.size - (old.size if old else 0)
        if growth > self._picture_room:
            raise RulesError(
                f"The Notebook holds {limits.ALL_PICTURES // limits.MB} MB of pictures."
            )
        self._picture_room -= growth
        self._put("picture", id, card, picture, "updated" if old else "added")
        self._pictures[path.casefold()], cards.live[id] = id, card

    def _put(self, noun: Noun, id: str, card: Card, contents: object, fate: str) -> None:
        cards, kind = PAIRS[noun]
        is_new = self.store.text(cards.key(id)) is None
        if not is_new and id not in self._changes:
            self._keep_for_undo(each.key(id) for each in PAIRS[noun])
        self.store.put(cards, id, card)
        self.store.writes[kind.key(id)] = kind.encode(contents)
        change = self._changes.get(id, Change(id, noun, is_new, ""))
        self._changes[id] = change._replace(mark=digest(cards.encode(card).encode()))
        self.report.count(noun, fate)

    def _keep_for_undo(self, keys: Iterable[str]) -> None:
        self.store.writes |= {BEFORE + key: self.store.text(key) for key in keys}
