"""Turn the pages' Markdown into HTML, with their blocks drawn and their headings listed."""

from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from urllib.parse import quote

from lantern.generator.pages.badges import with_badges
from lantern.generator.pages.blocks import Blocks
from lantern.generator.pages.headings import clear_of_the_frame
from lantern.generator.pages.host import PageHost
from lantern.generator.pages.links import Links, Place
from lantern.generator.pages.sources import Source
from lantern.generator.problems import Problems
from lantern.prose.host import Heading, Rendered
from lantern.widgets.core.site import Site


@dataclass(frozen=True, eq=False)
class Page:
    """`sections` maps the anchor of each second-level heading to its text.

    `mentions` holds the pages that link to it.
    """

    source: Source
    title: str
    html: str
    sections: dict[str, str]
    game: str
    mentions: list["Page"] = field(default_factory=list, repr=False)

    @property
    def address(self) -> str:
        return self.source.address

    @cached_property
    def url(self) -> str:
        """From the top of the site."""
        return quote(self.address)

    @property
    def is_for_reading(self) -> bool:
        """A sheet or a board is not."""
        front = self.source.front
        return not (front.tabs or front.layout or self.html.startswith("<lantern-widget"))


def render_pages(links: Links, site: Site, problems: Problems) -> list[Page]:
    rendered, games = {}, {}
    for address, source in links.content.pages.items():
        rendered[address], games[address] = _render(source, links, site, problems)
    html = links.with_anchors(rendered, problems)
    pages = {}
    for address, source in links.content.pages.items():
        title = source.front.title or rendered[address].title or source.name.stem
        sections = {each.id: each.text for each in rendered[address].headings if each.level == 2}
        pages[address] = Page(source, title, with_badges(html[address]), sections, games[address])
    for address, others in links.mentions.items():
        mentions = (pages[other] for other in others if pages[other].source.front.listed)
        pages[address].mentions.extend(
            sorted(mentions, key=lambda page: (page.title, page.address))
        )
    return list(pages.values())


def _render(source: Source, links: Links, site: Site, problems: Problems) -> tuple[Rendered, str]:
    """Gives the page, and the game that it plays."""
    blocks = Blocks(source.address, source.root, site)
    host = PageHost(Place(source, source, problems), links, blocks)
    page = host.rendered()
    if source.sequel:
        sequel = PageHost(Place(source.sequel, source, problems), links, blocks).rendered()
        heading = Heading(
            2, "lanterns-own", f"Lantern’s {source.sequel.front.title or sequel.title}"
        )
        page = page._replace(
            html=f'{page.html}\n<h2 id="{heading.id}">{escape(heading.text)}</h2>\n{sequel.html}',
            headings=(*page.headings, heading, *sequel.headings),
        )
    return clear_of_the_frame(page), host.play.game if host.play else ""
