"""Resolve the links that authors write, check that each one arrives, and note who links to whom."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from lantern.generator.pages import catalog
from lantern.generator.pages.attachments import Attachments
from lantern.generator.pages.content import Content
from lantern.generator.pages.headings import anchors_in
from lantern.generator.pages.redaction import without_links_to_secrets
from lantern.generator.pages.sources import Source
from lantern.generator.pages.targets import Targets
from lantern.generator.problems import Concern, Problem, Problems, nearest
from lantern.prose.anchors import slug
from lantern.prose.host import Link, Picture, Rendered
from lantern.widgets.catalog import GAMES

# Stands for an anchor until the page that it is in has been rendered.
_PENDING = "#lantern-anchor-"
_ANY_PENDING = re.compile(rf"{_PENDING}(\d+)")


class Place(NamedTuple):
    """Where a link is written, and the page that shows it. They differ in an embedded note."""

    source: Source
    page: Source
    problems: Problems

    def problem(self, link: Link, message: str) -> Problem:
        return Problem(self.source.file, link.line, message)


class Links:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.attachments = Attachments(content)
        # By a page's address, those of the pages that link to it.
        self.mentions: dict[str, set[str]] = {}
        self._targets = Targets(content)
        self._pending: list[tuple[Link, Place, Source]] = []
        self._texts: dict[Path, str] = {}

    def text_of(self, source: Source) -> str:
        """What the renderer is given. Its comments and keeper blocks are the renderer's to cut."""
        if self.content.shows_secrets:
            return source.text
        if source.file not in self._texts:
            self._texts[source.file] = without_links_to_secrets(source, self._targets)
        return self._texts[source.file]

    def link(self, link: Link, place: Place) -> str | dict[str, str] | None:
        """Where a link leads from the built page. None leaves it as plain text."""
        if link.elsewhere:
            return link.written
        target = self._find(link, place, Concern.NOTES)
        if target is None:
            return None
        fragment = link.written.partition("#")[2]
        if isinstance(target, str):
            return self._file_url(target, place) + (f"#{fragment}" if fragment else "")
        self._mention(target, place)
        is_here = not link.path and target is place.page
        url = "" if is_here else place.page.root + quote(target.address) or "./"
        if "=" in fragment and not link.wiki:  # It fills in a form, and names no heading.
            url += f"#{fragment}"
        elif fragment:
            url += f"{_PENDING}{len(self._pending)}"
            self._pending.append((link, place, target))
        is_marked = target.is_secret and not place.page.is_secret
        return {"href": url, "class": "to-secret"} if is_marked else url or "#"

    def picture(self, picture: Picture, place: Place) -> str | None:
        link = picture.link
        if link.written.startswith("data:"):
            return picture.img(link.written)
        if link.elsewhere:
            message = "This picture is on another site, so it is a link. Save it beside the page."
            place.problems.warn(Concern.PICTURES, place.problem(link, message))
            words = picture.attributes.get("alt") or "A picture on another site"
            return f'<a href="{escape(link.written)}">{escape(words)}</a>'
        target = self._find(link, place, Concern.PICTURES)
        return picture.img(self._file_url(target, place)) if isinstance(target, str) else None

    def embedded(self, link: Link, place: Place) -> Source | None:
        target = self._targets.find(link, place.source)
        if not isinstance(target, Source) or self._is_withheld(target):
            return None
        self._mention(target, place)
        return target

    def with_anchors(self, pages: Mapping[str, Rendered], problems: Problems) -> dict[str, str]:
        """Each page's HTML, its links led to their headings, or else to the top of their pages."""
        anchors = {address: anchors_in(page) for address, page in pages.items()}
        self._check_the_codes_links(anchors, problems)

        def settle(match: re.Match[str]) -> str:
            link, place, target = self._pending[int(match[1])]
            known = anchors[target.address]
            anchor = known.get(link.anchor, known.get(slug(link.anchor)))
            if anchor is None:
                problem = place.problem(link, f"{target.name} has no heading “#{link.fragment}”.")
                place.problems.warn(Concern.HEADINGS, problem, _likely_anchor(link.anchor, known))
            return f"#{quote(anchor or '')}" if anchor or not link.path else ""

        return {address: _ANY_PENDING.sub(settle, page.html) for address, page in pages.items()}

    def _check_the_codes_links(
        self, anchors: dict[str, dict[str, str]], problems: Problems
    ) -> None:
        games = tuple(id for id in GAMES if id not in self.content.left_out)
        for address, anchor in catalog.linked_sections(games):
            if f"{address.rstrip('/')}.md" in self.content.left_out:
                continue
            if address not in anchors:
                problems.add(Path(address), 1, f"There is no page {address}.")
            elif anchor and anchors[address].get(anchor) != anchor:
                page = self.content.pages[address]
                message = f"{page.name} has no heading “#{anchor}”, which widgets link to."
                fix = _likely_anchor(anchor, anchors[address])
                problems.warn(Concern.HEADINGS, Problem(page.file, 1, message), fix)

    def _find(self, link: Link, place: Place, concern: Concern) -> Source | str | None:
        """What a link names, if that is in the site. It warns unless it was left out on purpose."""
        target = self._targets.find(link, place.source)
        if target is None and not self._targets.is_left_out(link, place.source):
            kind = "note" if link.wiki and concern is Concern.NOTES else "file"
            problem = place.problem(link, f"There is no {kind} “{link.path}”.")
            place.problems.warn(concern, problem, partial(self._targets.likely, link, place.source))
        elif isinstance(target, str) and target not in self.content.folder.files:
            problem = place.problem(link, f"Only Obsidian can show “{link.path}”.")
            place.problems.warn(concern, problem)
            return None
        return None if isinstance(target, Source) and self._is_withheld(target) else target

    def _is_withheld(self, page: Source) -> bool:
        return page.is_secret and not self.content.shows_secrets

    def _file_url(self, name: str, place: Place) -> str:
        return place.page.root + quote(self.attachments.use(name))

    def _mention(self, target: Source, place: Place) -> None:
        if place.source is place.page and target is not place.page:
            self.mentions.setdefault(target.address, set()).add(place.page.address)


def _likely_anchor(anchor: str, known: dict[str, str]) -> Callable[[], str]:
    return lambda: nearest(anchor, (id for id in known.values() if not id.startswith("w-")), 0.5)
