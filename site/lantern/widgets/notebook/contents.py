"""The list of a folder. However much it holds, about a hundred rows are drawn."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from lantern.widgets.notebook import paths
from lantern.widgets.notebook.records import Card, Note
from lantern.widgets.notebook.shelf import Shelf

C = TypeVar("C", bound=Card)
ROWS = 100
_FRONT_NAMES = ("start here", "index", "readme")


class Folder(NamedTuple):
    path: str
    name: str
    pages: int


class Contents(NamedTuple):
    """`groups` holds pages by their folder's path from here, which is "" for this folder's own.

    `sheets` gives the first name on each sheet of a long list, and `sheet` is the one on show.
    """

    folders: list[Folder]
    groups: dict[str, dict[str, Note]]
    sheets: list[str]
    sheet: int


def is_front(path: str) -> bool:
    """Whether a reader of its folder would begin with this page."""
    own = paths.folder_of(path).rpartition("/")[2]
    return paths.name_of(path).casefold() in (*_FRONT_NAMES, own.casefold())


def ordered(cards: Mapping[str, C]) -> dict[str, C]:
    def place(id: str) -> tuple[list[str], bool, list[str]]:
        card = cards[id]
        return paths.in_order(card.folder), not is_front(card.path), paths.in_order(card.name)

    return {id: cards[id] for id in sorted(cards, key=place)}


def contents_of(shelf: Shelf, folder: str, sheet: int) -> Contents:
    """A folder that fits on one sheet is shown whole, like a book's contents. The top never is."""
    notes = shelf.notes.under(folder)
    start = len(folder) + 1 if folder else 0
    is_whole = bool(folder) and len(notes) <= ROWS
    listed = {id: note for id, note in notes.items() if is_whole or note.folder == folder}

    # A folder of nothing but pictures is listed too, or it could never be deleted.
    below = {card.path[start:]: 0 for card in shelf.pictures.under(folder).values()}
    below |= {note.path[start:]: 1 for note in notes.values()}
    counts = Counter[str]()
    for path, pages in below.items():
        if "/" in path:
            counts[path.partition("/")[0]] += pages
    names = sorted((name for name in counts if not (is_whole and counts[name])), key=paths.in_order)
    folders = [Folder(paths.tidy(f"{folder}/{name}"), name, counts[name]) for name in names]

    ids = list(ordered(listed))
    sheets = [*names, *(listed[id].name for id in ids)][::ROWS]
    sheet = max(1, min(sheet, len(sheets)))
    first, last = (sheet - 1) * ROWS, sheet * ROWS
    groups: dict[str, dict[str, Note]] = {}
    for id in ids[max(0, first - len(names)) : max(0, last - len(names))]:
        groups.setdefault(listed[id].folder[start:], {})[id] = listed[id]
    return Contents(folders[first:last], groups, sheets, sheet)
