"""What the renderer asks of the place where a page lives, and what it gives back."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple
from urllib.parse import unquote

from lantern.prose.anchors import anchor_of

_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


class Playable(NamedTuple):
    """Lines or characters `start:end`, and the trusted HTML that takes their place."""

    start: int
    end: int
    html: str


class Link(NamedTuple):
    """An address as its author wrote it: `Old Mill#Cellar`, or `../old%20mill.md#cellar`."""

    written: str
    wiki: bool = False
    embed: bool = False
    line: int = 0

    @property
    def elsewhere(self) -> bool:
        """Whether it has a scheme or a host. The colon of `[[Act 1: Arrival]]` is neither."""
        return not self.wiki and bool(_ELSEWHERE.match(self.written))

    @property
    def path(self) -> str:
        """Empty for a link within the page."""
        path = self.written.partition("#")[0]
        return path.strip() if self.wiki else unquote(path)

    @property
    def fragment(self) -> str:
        fragment = self.written.partition("#")[2]
        return fragment.strip() if self.wiki else unquote(fragment)

    @property
    def anchor(self) -> str:
        """The id that it leads to, without the host's prefix."""
        fragment = self.fragment
        in_words = self.wiki or " " in fragment or fragment.startswith("^")
        return anchor_of(fragment) if in_words else fragment


class Picture(NamedTuple):
    """`attributes` has `alt`, and any `title`, `width` and `height`."""

    link: Link
    attributes: Mapping[str, str]

    def img(self, src: str) -> str:
        pairs = {**self.attributes, "src": src}.items()
        return "<img" + "".join(f' {name}="{escape(value)}"' for name, value in pairs) + ">"


class Host:
    """As it stands, a stranger's page that is alone in the world. Override what differs."""

    # Unless it is trusted, a page's HTML stays text, and of addresses elsewhere the host sees only
    # http(s) and mailto links and `data:` pictures.
    trusted: bool = False
    # Comments and keeper blocks are marked, or else cut.
    shows_secrets: bool = False
    # Begins every id. An untrusted page needs one that no id of the shell begins with.
    prefix: str = "text-"

    def link(self, link: Link) -> str | Mapping[str, str] | None:
        """A link's URL, or all its attributes. None leaves its words as plain text."""
        if link.elsewhere:
            return link.written
        return None if link.path else f"#{self.prefix}{link.anchor}"

    def picture(self, picture: Picture) -> str | None:
        """A picture's HTML, such as `picture.img(url)`. None leaves its name as plain text."""
        written = picture.link.written
        return picture.img(written) if written.startswith("data:") else None

    def embed(self, link: Link) -> "tuple[str, Host] | None":
        """The whole body of the note that `![[…]]` names, and its host. None makes it a link."""
        return None

    def blocks(self, lines: Sequence[str]) -> Iterable[Playable]:
        """Source lines to replace, counted from 0. Comments, and secrets that are cut, are blank.

        A block of no lines is added at the foot of the quote that holds the line before it.
        """
        return ()

    def phrases(self, text: str) -> Iterable[Playable]:
        """Characters to replace in a paragraph, item or cell. U+FFFC stands for code or a link."""
        return ()


class Heading(NamedTuple):
    """`id` includes the host's prefix."""

    level: int
    id: str
    text: str


class Fault(NamedTuple):
    """Something that an author would want to mend. Lines are counted from 1."""

    line: int
    message: str


class Rendered(NamedTuple):
    """The first `#` heading is the `title`, and is in neither `html` nor `headings`."""

    html: str
    title: str
    headings: tuple[Heading, ...]
    links: tuple[Link, ...]
    faults: tuple[Fault, ...] = ()
