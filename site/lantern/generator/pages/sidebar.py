"""Draw the contents that stand beside each page."""

from collections.abc import Sequence

from markupsafe import Markup

from lantern.generator.pages.contents import Section, always_shown
from lantern.generator.pages.page import Page
from lantern.generator.pages.shell import shell_template


class Sidebar:
    """They would be a tenth of a build, but most pages of a section can share one drawing."""

    def __init__(self, sections: Sequence[Section]) -> None:
        self._shown = always_shown(sections)
        self._has_more = len(self._shown) < len(sections)
        self._drawn: dict[tuple[str, str], str] = {}

    def of(self, page: Page, section: Section) -> Markup:
        root = page.source.root
        if section.is_long:
            html = self._draw(section, section.parts_near(page), root)
        elif not (html := self._drawn.get((section.folder, root), "")):
            html = self._drawn[section.folder, root] = self._draw(section, section.parts, root)
        link = f'<a href="{root + page.url or "./"}"'
        return Markup(html.replace(link, f'{link} aria-current="page"'))

    def _draw(self, section: Section, parts: dict[str, list[Page]], root: str) -> str:
        sections = self._shown
        if section.listed and section not in sections:
            sections = [section, *sections]
        return shell_template("contents.html").render(
            sections=sections, section=section, parts=parts, root=root, has_more=self._has_more
        )
