"""A page of the Notebook as a host for the renderer: where its links lead, and what in it plays."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from html import escape
from urllib.parse import quote

from lantern.prose import front_matter
from lantern.prose.host import Host, Link, Picture, Playable, Rendered
from lantern.prose.names import links_in
from lantern.prose.rendering import render
from lantern.widgets.catalog import GAMES
from lantern.widgets.core.context import TapContext
from lantern.widgets.notebook import paths, places, texts
from lantern.widgets.notebook.records import PICTURES, TEXTS
from lantern.widgets.notebook.shelf import Shelf
from lantern.widgets.notebook.sorting import PAGE_SUFFIXES
from lantern.widgets.play.pages import PagePlay

_FILE_SUFFIX = re.compile(r"\.[a-z][a-z0-9]{1,5}")
_CHAPTER = re.compile(r"/?([a-z]+)/([a-z-]+)(?:\.md|/)?")


class Page(Host):
    """`root` leads to the top of the site. Notes may come from strangers, so none is trusted."""

    shows_secrets = True

    def __init__(self, context: TapContext, shelf: Shelf, id: str, root: str, within: str = ""):
        self.context, self.shelf, self.id, self.root = context, shelf, id, root
        self.note = shelf.notes.live[id]
        self.prefix = f"{within}{places.page(id)}-"
        self.text = context.store.get(TEXTS, id)
        self.front = front_matter.split(texts.plain_lines(self.text.text if self.text else ""))

    @cached_property
    def rendered(self) -> Rendered:
        # Asked for one by one, each embedded page would begin the rendering again.
        if "![[" in self.front.body:
            embeds = (link for link in links_in(self.front.body) if link.embed)
            self.context.store.fetch(map(TEXTS.key, filter(None, map(self._page_at, embeds))))
        return render(self.front.body, self)

    @property
    def title(self) -> str:
        return self.rendered.title or self.note.title or self.note.name

    @cached_property
    def play(self) -> PagePlay:
        games = self.context.site.games
        named = {name.casefold(): id for id in games for name in (id, GAMES[id].title)}
        folders = (named[name] for name in self.note.folder.casefold().split("/") if name in named)
        game = self.front.text("game") or next(folders, "")
        return PagePlay(games, game, self.front.body, self.note.title or self.note.name, self._read)

    def blocks(self, lines: Sequence[str]) -> Iterable[Playable]:
        return self.play.blocks(lines)

    def phrases(self, text: str) -> Iterable[Playable]:
        return self.play.phrases(text)

    def link(self, link: Link) -> str | Mapping[str, str] | None:
        if link.elsewhere:
            return {"href": link.written, "target": "_blank", "rel": "noopener noreferrer"}
        id = self.shelf.find(link.path, self.note)
        if id in self.shelf.notes.live:
            heading = f"-{quote(link.anchor)}" if link.fragment else ""
            return self._url(places.page(id) + heading)
        if id:
            return self._url(places.picture(id))
        chapter = _CHAPTER.fullmatch(link.path)
        if chapter and not link.wiki and chapter[1] in self.context.site.games:
            return f"{self.root}{chapter[1]}/{chapter[2]}/#{quote(link.anchor)}".rstrip("#")
        return self._unwritten(link)

    def picture(self, picture: Picture) -> str | None:
        id = None if picture.link.elsewhere else self.shelf.find(picture.link.path, self.note)
        if id not in self.shelf.pictures.live:
            return super().picture(picture)
        alt = picture.attributes.get("alt") or self.shelf.pictures.live[id].name
        data = {"key": PICTURES.key(id), "alt": alt, "width": picture.attributes.get("width", "")}
        attributes = "".join(f' data-{name}="{escape(value)}"' for name, value in data.items())
        return f"<lantern-picture{attributes}>{escape(alt)}</lantern-picture>"

    def embed(self, link: Link) -> tuple[str, Host] | None:
        if not (id := self._page_at(link)):
            return None
        page = Page(self.context, self.shelf, id, self.root, self.prefix)
        return page.front.body, page

    def _read(self, link: Link) -> str | None:
        embedded = self.embed(link)
        return embedded[0] if embedded else None

    def _page_at(self, link: Link) -> str | None:
        id = self.shelf.find(link.path, self.note)
        return id if id in self.shelf.notes.live else None

    def _unwritten(self, link: Link) -> Mapping[str, str] | None:
        """A link that offers to write the page, beside this one. A missing file gets none."""
        path, suffix = paths.tidy(link.path), paths.suffix_of(link.path)
        if suffix in PAGE_SUFFIXES:
            path = path.removesuffix(suffix)
        elif _FILE_SUFFIX.fullmatch(suffix):
            return None
        folder, _, name = f"{self.note.folder}/{path}".rpartition("/")
        if not name or len(folder + name) > paths.LONGEST:
            return None
        href = self._url(places.new(folder.strip("/"), name))
        return {"href": href, "class": "unwritten", "title": "Not written yet"}

    def _url(self, place: str) -> str:
        return f"{self.root}notebook/#{place}"
