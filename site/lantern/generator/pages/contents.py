"""The order of the book: its sections, their parts, and each page's neighbours."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from lantern.generator.pages.page import Page
from lantern.widgets.catalog import GAMES

GALLERY = "widgets"


@dataclass
class Section:
    """A top-level folder, or the pages outside any. `parts` groups its pages under headings."""

    folder: str
    pages: list[Page] = field(default_factory=list)

    @property
    def front(self) -> Page:
        return self.pages[0]

    @property
    def title(self) -> str:
        is_index = self.front.address == f"{self.folder}/"
        return self.front.title if is_index else self.folder.replace("-", " ").capitalize()

    @cached_property
    def listed(self) -> list[Page]:
        return [page for page in self.pages if page.source.front.listed]

    @cached_property
    def parts(self) -> dict[str, list[Page]]:
        parts: dict[str, list[Page]] = {}
        for page in self.listed:
            if page.address.rstrip("/") != self.folder:
                parts.setdefault(page.source.front.part, []).append(page)
        return parts

    @cached_property
    def shortcuts(self) -> list[Page]:
        return [page for page in self.pages if page.source.front.shortcut]

    def neighbours(self, page: Page) -> tuple[Page | None, Page | None]:
        return self._neighbours.get(page.address, (None, None))

    @cached_property
    def _neighbours(self) -> dict[str, tuple[Page | None, Page | None]]:
        row = [None, *self.listed, None]
        return {page.address: (row[at], row[at + 2]) for at, page in enumerate(self.listed)}


def arrange(pages: Sequence[Page]) -> list[Section]:
    """The games first, then an author's own folders, the pages that belong to none, and the gallery."""
    sections: dict[str, Section] = {}
    folders = {_top(page) for page in pages if len(page.source.name.parts) > 1}
    for page in sorted(pages, key=lambda page: _place(page, _folder(page, folders))):
        folder = _folder(page, folders)
        sections.setdefault(folder, Section(folder)).pages.append(page)
    order = [*GAMES, *sorted(sections.keys() - {*GAMES, "", GALLERY}), "", GALLERY]
    return [sections[folder] for folder in order if folder in sections]


def _top(page: Page) -> str:
    return page.address.partition("/")[0]


def _folder(page: Page, folders: set[str]) -> str:
    """An author's `Places.md` opens the folder `Places/` that lies beside it."""
    is_inside = len(page.source.name.parts) > 1
    is_beside = _top(page) in folders and not page.source.is_stock
    return _top(page) if is_inside or is_beside else ""


def _place(page: Page, folder: str) -> tuple[bool, int, list[str]]:
    """By address among those of one `order`, with session 2 before session 10."""
    address = [
        step.zfill(9) if step.isdigit() else step for step in re.split(r"(\d+)", page.address)
    ]
    return page.address.rstrip("/") != folder, page.source.front.order, address
