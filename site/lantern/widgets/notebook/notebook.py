from dataclasses import dataclass
from functools import cached_property
from typing import Annotated
from urllib.parse import unquote

from lantern.widgets.core.widget import Widget, part
from lantern.widgets.notebook import contents, paths, places
from lantern.widgets.notebook.deleting import Deleting
from lantern.widgets.notebook.editing import Editing
from lantern.widgets.notebook.opening import Opening
from lantern.widgets.notebook.reading import Page
from lantern.widgets.notebook.records import Card, Note
from lantern.widgets.notebook.shelf import Shelf

_LONGEST_REHEARSED = 50_000


@dataclass
class Notebook(Widget):
    """Private pages, kept on this device.

    In a `pane`, a link between pages leaves the address alone. The shell sets `at` from the address.
    """

    pane: bool = False
    at: Annotated[str, 10_000] = ""

    places = places
    rows = contents.ROWS

    @part
    def opening(self) -> Opening:
        return Opening(self)

    @part
    def editing(self) -> Editing:
        return Editing(self)

    @part
    def deleting(self) -> Deleting:
        return Deleting(self)

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.store)

    @property
    def view(self) -> str:
        return self.at.partition("-")[0] or "folder"

    @property
    def named(self) -> str:
        """The id or the path in the address."""
        return unquote(self.at.partition("-")[2].partition(",")[0])

    @property
    def page_id(self) -> str:
        return self.named if self.view == "page" else ""

    @property
    def card(self) -> Card | None:
        """Of the page or picture in the address, even if that has been deleted."""
        if self.view == "picture":
            return self.shelf.pictures.stored.get(self.named)
        return self.shelf.notes.stored.get(self.page_id)

    @property
    def folder(self) -> str:
        """Where the reader is, and where a new page or a loose file goes."""
        if self.view == "folder":
            return paths.tidy(self.named)
        if self.view == "new":
            return paths.tidy(paths.folder_of(self.named))
        return self.card.folder if self.card else ""

    @property
    def trail(self) -> dict[str, str]:
        """The name of each folder that leads here, by path."""
        names = self.folder.split("/") if self.folder else []
        if self.view == "folder":
            names = names[:-1]
        return {"/".join(names[:depth]): name for depth, name in enumerate(names, 1)}

    @property
    def contents(self) -> contents.Contents:
        sheet = self.at.partition(",")[2][:4]
        return contents.contents_of(self.shelf, self.folder, int(sheet) if sheet.isdecimal() else 1)

    @property
    def pictures(self) -> list[tuple[str, Card]]:
        """Those of this very folder."""
        live = self.shelf.pictures.live
        here = {id: card for id, card in live.items() if card.folder == self.folder}
        return list(contents.ordered(here).items())

    @property
    def longest(self) -> str:
        """The place of a page for the shell to draw out of sight, which readies Python for the rest."""
        notes = self.shelf.notes.under(self.folder)
        ids = (id for id, note in notes.items() if note.size < _LONGEST_REHEARSED)
        id = max(ids, key=lambda id: notes[id].size, default="")
        return places.page(id) if id and id != self.page_id else ""

    @property
    def mentions(self) -> list[tuple[str, Note]]:
        return list(contents.ordered(self.shelf.linking_to(self.page_id)).items())

    def page(self, root: str) -> Page:
        return Page(self.context, self.shelf, self.page_id, root)
