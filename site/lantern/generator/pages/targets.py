"""Find the page or the file that a link names."""

import posixpath
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from pathlib import PurePosixPath

from lantern.generator.pages.addresses import address_of
from lantern.generator.pages.content import Content
from lantern.generator.pages.sources import Source
from lantern.generator.problems import nearest
from lantern.prose.host import Link
from lantern.prose.names import Names

# A page, which may be withheld, or the name of any other file.
Target = Source | str


class Targets:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._pages = [*content.withheld, *content.pages.values()]
        self._files = [*content.folder.files, *content.folder.drawings]
        self._by_address = {page.address: page for page in self._pages}
        self._by_name: dict[str, Target] = {_composed(name): name for name in self._files}
        self._by_name |= {_composed(str(page.name)): page for page in self._pages}

    def find(self, link: Link, source: Source) -> Target | None:
        """A Markdown link is first of all a path. A wikilink is first of all a note's name."""
        if not link.path:
            return source
        if link.wiki:
            return self._by_note_name(link, source) or self._by_path(link, source)
        return self._by_path(link, source) or self._by_note_name(link, source)

    def is_left_out(self, link: Link, source: Source) -> bool:
        """Whether it leads into a game that the site does not show."""
        paths = (_beside(source, link.path), link.path if link.wiki and "/" in link.path else "")
        return any(path.partition("/")[0] in self._content.left_out for path in paths)

    def likely(self, link: Link, source: Source) -> str:
        names = [*(str(page.name) for page in self._content.pages.values()), *self._files]
        if link.wiki:
            return nearest(link.path, (posixpath.basename(n).removesuffix(".md") for n in names))
        return nearest(link.path, (posixpath.relpath(n, source.name.parent) for n in names))

    def _by_path(self, link: Link, source: Source) -> Target | None:
        name = _beside(source, link.path)
        page = name if name.lower().endswith(".md") else f"{name}/index.md".lstrip("/")
        return self._by_name.get(name) or self._by_address.get(address_of(PurePosixPath(page)))

    def _by_note_name(self, link: Link, source: Source) -> Target | None:
        """Among the author's own files, and then among the chapters of the page's game."""
        name = self._own.find(link.path, str(source.name))
        name = name or self._stock.find(link.path, f"{self._content.game_of(source)}/index.md")
        return self._by_name[_composed(name)] if name else None

    @cached_property
    def _own(self) -> Names:
        return _index((page for page in self._pages if not page.is_stock), self._files)

    @cached_property
    def _stock(self) -> Names:
        return _index((page for page in self._pages if page.is_stock), ())


def _index(pages: Iterable[Source], files: Iterable[str]) -> Names:
    aliases = {str(page.name): page.front.aliases for page in pages}
    return Names([*aliases, *files], aliases)


def _beside(source: Source, path: str) -> str:
    joined = posixpath.join("/", posixpath.dirname(source.name), path)
    return _composed(posixpath.normpath(joined).lstrip("/"))


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)
