"""The people and creatures of stat blocks: reading them, finding them by name, and their cards."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Annotated

from lantern.prose.host import Link, Playable
from lantern.widgets.coc.play.stat_blocks import LONGEST, StatBlock, stat_blocks
from lantern.widgets.core.drawing import environment
from lantern.widgets.play.crowds import likeness, singular
from lantern.widgets.play.lines import Line, plain, read_lines
from lantern.widgets.play.playables import Page
from pyrules import RulesError
from pyrules.coc.sheet.character import Character
from pyrules.coc.sheet.quick import kind_of

# A browser may send each line's end as two characters.
BlockText = Annotated[str, 2 * LONGEST]
MOST_CARDS = 200
# Each scene carries its creatures' stat blocks, so a short page could otherwise make a vast one.
_ROOM_IN_SCENES = 1_000_000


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


class _Written:
    """The stat blocks of one page. One block may give several people, in columns."""

    def __init__(self, lines: Sequence[Line], title: str) -> None:
        self.blocks: dict[StatBlock, list[Character]] = {}
        for block in islice(stat_blocks(lines, title), MOST_CARDS):
            with suppress(RulesError):  # It stays as it was written.
                self.blocks[block] = people_in(block.source)

    @cached_property
    def _sources(self) -> dict[str, str]:
        people = [(who, block.source) for block, each in self.blocks.items() for who in each][::-1]
        kinds = {likeness(kind_of(who)): source for who, source in people}
        return kinds | {likeness(who.name): source for who, source in people}

    def source_of(self, name: str) -> str:
        return self._sources.get(likeness(name), "")


class Cast:
    """Everybody whom a page gives a stat block, and those on the pages that it names."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._here = _Written(page.lines, page.title)
        self._elsewhere: dict[tuple[str, bool], _Written | None] = {}
        self._room = _ROOM_IN_SCENES

    def cards(self) -> Iterator[Playable]:
        for block, people in self._here.blocks.items():
            from pyrules.importers.found import looks_old

            template = environment().get_template("coc/play/card.html")
            html = template.render(
                block=block, people=people, prose=self._page.prose, looks_old=looks_old
            )
            start = block.start
            for end in (*block.links, block.end):
                if start < end:
                    yield Playable(start, end, html)
                    html = ""
                start = end + 1

    def find(self, name: str, link: Link | None) -> tuple[str, str]:
        """The name and source of a stat block. With no source, it is left to the Keeper's own NPCs."""
        name, source = self._linked(name, link) if link else (name, self._unlinked(name))
        self._room -= len(source)
        if self._room < 0:
            raise RulesError("This page has more scenes than it can hold. Split it in two.")
        return name, source

    def _unlinked(self, name: str) -> str:
        if source := self._here.source_of(name):
            return source
        page = self._on(Link(name, wiki=True)) or self._on(Link(singular(name), wiki=True))
        return page.source_of(name) or _only(page) if page else ""

    def _linked(self, name: str, link: Link) -> tuple[str, str]:
        page, section = self._on(link) if link.path else self._here, link.fragment.replace("-", " ")
        if page is None:
            return name, self._here.source_of(name)  # A link to a note that is not yet written.
        if not page.blocks and link.path:
            raise RulesError(f"There is no stat block on the page “{link.path}”.")
        for each in filter(None, (section, name)):
            if source := page.source_of(each):
                return each[:60], source
        if not section and (source := _only(page)):
            return name, source
        raise RulesError(f"That page has no stat block for “{section or name:.60}”.")

    def _on(self, link: Link) -> _Written | None:
        key = link.path, link.wiki
        if key not in self._elsewhere:
            text = self._page.read(link)
            title = link.path.rpartition("/")[2].removesuffix(".md").replace("_", " ")
            lines = read_lines((text or "").split("\n"))
            self._elsewhere[key] = None if text is None else _Written(lines, title)
        return self._elsewhere[key]


def _only(page: _Written) -> str:
    return next(iter(page.blocks)).source if len(page.blocks) == 1 else ""
