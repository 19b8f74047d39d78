"""The people and creatures of stat blocks: reading them, finding them by name, and their cards."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, NamedTuple

from lantern.prose.host import Link, Playable
from lantern.widgets.coc.play.stat_blocks import LONGEST, StatBlock, stat_blocks
from lantern.widgets.core.drawing import environment
from lantern.widgets.play.crowds import likeness
from lantern.widgets.play.lines import plain, read_lines
from lantern.widgets.play.playables import Page
from pyrules import RulesError
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.quick import kind_of

# A browser may send each line's end as two characters.
BlockText = Annotated[str, 2 * LONGEST]
MOST_CARDS = 200


class Written(NamedTuple):
    """One block may give several, in columns."""

    block: StatBlock
    people: list[Character]


def people_in(source: str) -> list[Character]:
    # The importers are a wheel of their own, which a page with no stat block does without.
    from pyrules.importers.statblock.blocks import read_blocks

    words = "\n".join(
        plain(line) if "[[" in line and "|" not in line[:2] else line
        for line in source.splitlines()
    )
    return [each.character for each in read_blocks(words)]


def answering_to(name: str, people: Iterable[Character]) -> list[Character]:
    """Those who have this name, or else have it with a number after it."""
    wanted, people = likeness(name), list(people)
    exact = [who for who in people if likeness(who.name) == wanted]
    return exact or [who for who in people if likeness(kind_of(who)) == wanted]


class Cast:
    """Everybody whom a page gives a stat block, and those on the pages that it names."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._elsewhere: dict[tuple[str, bool], list[Written] | None] = {}

    @cached_property
    def here(self) -> list[Written]:
        return list(_read(stat_blocks(self._page.lines, self._page.title)))

    def cards(self) -> Iterator[Playable]:
        template = environment().get_template("coc/play/card.html")
        for block, people in self.here:
            html = template.render(block=block, people=people, prose=self._page.prose)
            start = block.start
            for end in (*block.links, block.end):
                if start < end:
                    yield Playable(start, end, html)
                    html = ""
                start = end + 1

    def find(self, name: str, link: Link | None) -> tuple[str, str]:
        """The name and source of a stat block. With no source, it is left to the Keeper's own NPCs."""
        pages = [self.here] if link is None or not link.path else []
        if not _named(pages, name) and (link is None or link.path):
            linked = self._on(link or Link(name, wiki=True))
            pages = [linked] if linked else []
            if link and linked is not None and not linked:
                raise RulesError(f"There is no stat block on the page “{link.path}”.")
        section = link.fragment.replace("-", " ") if link else ""
        if found := _named(pages, section) or _named(pages, name):
            return found
        if pages and pages[0] is not self.here and len(pages[0]) == 1 and not section:
            return name, pages[0][0].block.source
        if link and pages:
            raise RulesError(f"That page has no stat block for “{section or name}”.")
        return name, ""

    def _on(self, link: Link) -> list[Written] | None:
        key = link.path, link.wiki
        if key not in self._elsewhere:
            text = self._page.read(link)
            title = link.path.rpartition("/")[2].removesuffix(".md").replace("_", " ")
            blocks = stat_blocks(read_lines((text or "").split("\n")), title)
            self._elsewhere[key] = None if text is None else list(_read(blocks))
        return self._elsewhere[key]


def _read(blocks: Iterable[StatBlock]) -> Iterator[Written]:
    for block, _ in zip(blocks, range(MOST_CARDS), strict=False):
        try:
            yield Written(block, people_in(block.source))
        except RulesError:
            continue  # It stays as it was written.


def _named(pages: list[list[Written]], name: str) -> tuple[str, str] | None:
    found = (each for page in pages for each in page if name and answering_to(name, each.people))
    return next(((name, each.block.source) for each in found), None)
