"""A page or a picture is two records under one id: a small card, and its contents.

Lists and links read only the cards. There is no index, so none can go wrong in a restore.
"""

from dataclasses import dataclass
from typing import Any

from lantern.widgets.core.store import RecordType
from lantern.widgets.notebook import paths
from lantern.widgets.table.pictures import Picture


@dataclass(frozen=True)
class Card:
    """`digest` stands for the contents, and `size` is the room that they take, in characters.

    One that has been `deleted` holds the time of that, and keeps its contents.
    """

    path: str
    digest: str
    size: int
    deleted: str = ""

    def __post_init__(self) -> None:
        paths.check(self.path)

    @property
    def name(self) -> str:
        return paths.name_of(self.path)

    @property
    def folder(self) -> str:
        return paths.folder_of(self.path)


@dataclass(frozen=True)
class Note(Card):
    """A page's card. `title`, `aliases` and `links` are read from its text whenever that changes.

    `former` holds the paths that it had before it was renamed, and `source` that of the file that
    it came from. `edited` says that its text was last changed here, and so is in no file.
    """

    title: str = ""
    aliases: tuple[str, ...] = ()
    links: str = ""  # One to a line, which is far quicker to load than a list.
    former: tuple[str, ...] = ()
    source: str = ""
    edited: bool = False


@dataclass(frozen=True)
class Text:
    """`original` holds the file in base64, unless the text in UTF-8 gives those very bytes."""

    text: str
    original: str = ""


def _links_as_lines(note: dict[str, Any]) -> dict[str, Any]:
    return note | {"links": "\n".join(note.get("links", ()))}


NOTES = RecordType("note", Note, "page", migrations=(_links_as_lines,))
TEXTS = RecordType("note-text", Text, "page text")
FILES = RecordType("note-file", Card, "picture name")
PICTURES = RecordType("note-picture", Picture, "picture")

RECORDS: dict[str, RecordType[Any]] = {kind.name: kind for kind in (NOTES, TEXTS, FILES, PICTURES)}
