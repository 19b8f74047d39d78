"""The order of the book: its sections, their parts, and each page's neighbours.

If every page listed every other, a large handbook would grow as the square of its pages, and a new one
would change them all. So there a long section lists only the nearest, and its first page has the rest.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from lantern.generator.pages.addresses import next_free
from lantern.generator.pages.page import Page
from lantern.generator.pages.sources import Source
from lantern.widgets.catalog import GAMES

GALLERY = "widgets"
# Counted in an author's own pages: a large handbook has more than this, and then a long section does.
LARGE, LONG = 60, 12
EITHER_SIDE = 3
# The first page of a section that has more than this folds them away, so many at a time.
FOLD = 40


@dataclass(eq=False)
class Section:
    """A top-level folder, or the pages outside any. `parts` groups its pages under headings."""

    folder: str
    pages: list[Page] = field(default_factory=list)
    is_long: bool = False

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
        return self._in_parts(self.listed)

    @cached_property
    def folds(self) -> dict[str, list[list[Page]]]:
        """Each part's pages in runs, or nothing if they are few enough to be shown at once."""
        if not self.is_long or len(self.listed) <= FOLD:
            return {}
        return {
            name: [pages[start : start + FOLD] for start in range(0, len(pages), FOLD)]
            for name, pages in self.parts.items()
        }

    @cached_property
    def shortcuts(self) -> list[Page]:
        return [page for page in self.pages if page.source.front.shortcut]

    def parts_near(self, page: Page) -> dict[str, list[Page]]:
        at = self._places.get(page)
        if at is None:
            return {}
        return self._in_parts(self.listed[max(at - EITHER_SIDE, 0) : at + EITHER_SIDE + 1])

    def neighbours(self, page: Page) -> tuple[Page | None, Page | None]:
        at = self._places.get(page)
        if at is None:
            return None, None
        before = self.listed[at - 1] if at else None
        return before, self.listed[at + 1] if at + 1 < len(self.listed) else None

    @cached_property
    def _places(self) -> dict[Page, int]:
        return {page: at for at, page in enumerate(self.listed)}

    def _in_parts(self, pages: list[Page]) -> dict[str, list[Page]]:
        parts: dict[str, list[Page]] = {}
        for page in pages:
            if page.address.rstrip("/") != self.folder:
                parts.setdefault(page.source.front.part, []).append(page)
        return parts


def arrange(pages: Sequence[Page]) -> list[Section]:
    """The games first, then an author's own folders, the pages that belong to none, and the gallery."""
    sections: dict[str, Section] = {}
    folders = {_top(page) for page in pages if len(page.source.name.parts) > 1}
    for page in sorted(pages, key=lambda page: _place(page, _folder(page, folders))):
        folder = _folder(page, folders)
        sections.setdefault(folder, Section(folder)).pages.append(page)
    if _count_own(pages) > LARGE:
        _shelve_loose_pages(sections, {f"{_top(page)}/" for page in pages})
        for section in sections.values():
            section.is_long = bool(section.folder) and _count_own(section.pages) > LONG
    order = [*GAMES, *sorted(sections.keys() - {*GAMES, "", GALLERY}), "", GALLERY]
    return [sections[folder] for folder in order if folder in sections]


def always_shown(sections: Sequence[Section]) -> list[Section]:
    """The sections that every page's contents name. With too many, an author's are on the home page."""
    stock = [section for section in sections if section.folder in (*GAMES, "", GALLERY)]
    return stock if len(sections) - len(stock) > FOLD else list(sections)


def _count_own(pages: Sequence[Page]) -> int:
    return sum(page.source.front.listed and not page.source.is_stock for page in pages)


def _shelve_loose_pages(sections: dict[str, Section], taken: set[str]) -> None:
    """Give the author's pages that are in no folder a section, since every page lists those in none."""
    loose = sections.get("", Section("")).pages
    if own := [page for page in loose if not _is_in_the_frame(page)]:
        loose[:] = filter(_is_in_the_frame, loose)
        address = next_free("pages/", taken) if "pages/" in taken else "pages/"
        name = PurePosixPath(address, "index.md")
        front = Page(Source(Path(name), name, address), "Pages", "", {}, "")
        sections[_top(front)] = Section(_top(front), [front, *own])


def _is_in_the_frame(page: Page) -> bool:
    source = page.source
    return bool(source.is_stock or source.sequel or source.front.shortcut or not page.address)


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
