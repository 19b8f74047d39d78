"""The cards of everything in the Notebook, and what a link means among them."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, Generic, TypeVar

from lantern.prose.names import Names
from lantern.widgets.core.store import RecordType, Store, Unreadable
from lantern.widgets.notebook import limits, paths
from lantern.widgets.notebook.records import FILES, NOTES, RECORDS, Card, Note
from pyrules import RulesError

C = TypeVar("C", bound=Card)
_NOT_LETTERS = re.compile(r"[^\w\n]+|_")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


class Cards(Generic[C]):
    """The cards of one type, by id, as they were when this was made."""

    def __init__(self, store: Store, kind: RecordType[C]) -> None:
        self.kind = kind
        texts = store.texts(kind.key(""))
        self.stored: dict[str, C | None] = {
            key.removeprefix(kind.key("")): _decoded(kind.name, text) for key, text in texts.items()
        }
        readable = {id: card for id, card in self.stored.items() if card}
        self.live = {id: card for id, card in readable.items() if not card.deleted}
        self.deleted = {id: card for id, card in readable.items() if card.deleted}
        self.unreadable = len(texts) - len(readable)

    @cached_property
    def by_path(self) -> dict[str, str]:
        """Ids, by path without its case."""
        return {card.path.casefold(): id for id, card in self.live.items()}

    @property
    def size(self) -> int:
        return sum(card.size for card in self.live.values())

    def new_id(self, path: str) -> str:
        """Made from the path, so that a file opened on two devices is one page after a restore."""
        ids = (digest(f"{attempt} {path.casefold()}".encode()) for attempt in count())
        id = next(id for id in ids if id not in self.stored)
        self.stored[id] = None
        return id

    def free_path(self, path: str) -> str:
        """`path`, with a number if something else already has it."""
        suffix = paths.suffix_of(path)
        stem = path.removesuffix(suffix)[: paths.LONGEST - 20]
        numbered = (f"{stem} {number}{suffix}" if number > 1 else path for number in count(1))
        return next(each for each in numbered if each.casefold() not in self.by_path)

    def under(self, folder: str) -> dict[str, C]:
        return {id: card for id, card in self.live.items() if paths.within(card.path, folder)}


class Shelf:
    def __init__(self, store: Store) -> None:
        store.fetch([NOTES.key(""), FILES.key("")])
        self.notes, self.pictures = Cards(store, NOTES), Cards(store, FILES)

    def find(self, name: str, source: Note) -> str | None:
        """The id of the page or picture that `name` means, in a link on the page `source`."""
        return self._ids.get(self._names.find(name, _as_markdown(source.path)) or "")

    def linking_to(self, id: str) -> dict[str, Note]:
        note = self.notes.live[id]
        names = [*map(paths.name_of, (note.path, *note.former)), *note.aliases]
        if note.name.casefold() == "index":
            names.append(note.folder.rpartition("/")[2])
        # Looking up every link of every page would be slow, and few have the right letters.
        letters = {_letters(name) for name in names}

        def links(other: Note) -> Iterator[str]:
            loose = _letters(other.links)
            if any(each in loose for each in letters):
                for link, line in zip(other.links.split("\n"), loose.split("\n"), strict=True):
                    if link and any(each in line for each in letters):
                        yield link

        return {
            each: other
            for each, other in self.notes.live.items()
            if each != id and any(self.find(link, other) == id for link in links(other))
        }

    def check_room(self, pages: int = 0, pictures: int = 0, characters: int = 0) -> None:
        """Refuse so many more, if they would not fit."""
        for noun, more, cards, most in (
            ("pages", pages, self.notes, limits.PAGES),
            ("pictures", pictures, self.pictures, limits.PICTURES),
        ):
            if more and (total := len(cards.live) + more) > most:
                raise RulesError(
                    f"That would make {total:,} {noun}, and the Notebook holds {most:,}. "
                    "Nothing was changed. Delete some, or start another campaign for these."
                )
        if characters > 0 and self.notes.size + characters > limits.ALL_PAGES:
            raise RulesError(
                f"That would make more than the {limits.ALL_PAGES // limits.MB} MB of pages that "
                "the Notebook holds. Nothing was changed."
            )

    @cached_property
    def _ids(self) -> dict[str, str]:
        """By path. A renamed page still answers to its old names, unless another has taken one."""
        notes = self.notes.live.items()
        return (
            {_as_markdown(path): id for id, note in notes for path in note.former}
            | {_as_markdown(note.path): id for id, note in notes}
            | {card.path: id for id, card in self.pictures.live.items()}
        )

    @cached_property
    def _names(self) -> Names:
        notes = self.notes.live.values()
        aliases = tuple((_as_markdown(note.path), note.aliases) for note in notes if note.aliases)
        return _names(tuple(self._ids), aliases)


# Every drawing reads all the cards, and few have changed since the last.
@lru_cache(maxsize=2 * (limits.PAGES + limits.PICTURES))
def _decoded(kind: str, text: str) -> Any:
    try:
        return RECORDS[kind].decode(text)
    except Unreadable:
        return None


@lru_cache(maxsize=1)
def _names(known: tuple[str, ...], aliases: tuple[tuple[str, tuple[str, ...]], ...]) -> Names:
    return Names(known, dict(aliases))


@lru_cache(maxsize=2 * limits.PAGES)
def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFC", text).casefold())


def _as_markdown(path: str) -> str:
    return path if path.endswith(".md") else path.removesuffix(paths.suffix_of(path)) + ".md"
