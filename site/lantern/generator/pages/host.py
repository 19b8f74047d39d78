"""A page of the built site, as the renderer sees it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from lantern.generator.pages.blocks import Blocks
from lantern.generator.pages.links import Links, Place
from lantern.generator.pages.sources import Source
from lantern.generator.problems import Concern, Problem, Problems
from lantern.prose.host import Host, Link, Picture, Playable, Rendered
from lantern.prose.rendering import render
from lantern.prose.secrets import without_secrets
from lantern.widgets.play.pages import PagePlay


class PageHost(Host):
    trusted = True
    prefix = ""

    def __init__(self, place: Place, links: Links, blocks: Blocks) -> None:
        self.place = place
        self.shows_secrets = links.content.shows_secrets
        self._links = links
        self._blocks = blocks
        self._text = links.text_of(place.source)

    def rendered(self) -> Rendered:
        rendered = render(self._text, self)
        for line, message in (*rendered.faults, *(self.play.faults if self.play else ())):
            self.place.problems.warn(Concern.BLOCKS, Problem(self.place.source.file, line, message))
        return rendered

    @cached_property
    def play(self) -> PagePlay | None:
        source = self.place.source
        if source.front.play is False or (source.is_stock and not source.front.play):
            return None
        game, title = self._links.content.game_of(source), source.front.title or source.name.stem
        return PagePlay(self._blocks.site.games, game, self._shown(source), title, self._read)

    def link(self, link: Link) -> str | Mapping[str, str] | None:
        return self._links.link(link, self.place)

    def picture(self, picture: Picture) -> str | None:
        return self._links.picture(picture, self.place)

    def embed(self, link: Link) -> tuple[str, Host] | None:
        source = self._links.embedded(link, self.place)
        if source is None:
            return None
        # Whatever is wrong with it is reported from its own page.
        host = PageHost(Place(source, self.place.page, Problems()), self._links, self._blocks)
        return host._text, host

    def blocks(self, lines: Sequence[str]) -> Iterable[Playable]:
        drawn = list(self._blocks.among(lines, self.place.source.file, self.place.problems))
        taken = {number for block in drawn for number in range(block.start, block.end)}
        played = self.play.blocks(lines) if self.play else ()
        return [*drawn, *(each for each in played if taken.isdisjoint(range(each.start, each.end)))]

    def phrases(self, text: str) -> Iterable[Playable]:
        return self.play.phrases(text) if self.play else ()

    def _read(self, link: Link) -> str | None:
        source = self._links.embedded(link, self.place)
        return self._shown(source) if source else None

    def _shown(self, source: Source) -> str:
        text = self._links.text_of(source)
        return text if self.shows_secrets else without_secrets(text)
