"""Turn one page's Markdown into HTML, with its blocks drawn and its headings listed."""

import re
from dataclasses import dataclass
from functools import cache, partial
from html import unescape
from typing import Any

from markdown import Markdown
from markdown.extensions.toc import TocExtension

from lantern.generator.pages.blocks import Blocks
from lantern.generator.pages.fields import Fields
from lantern.generator.pages.links import Links
from lantern.generator.pages.sources import Source
from lantern.generator.problems import Problems, likely
from lantern.generator.text import slug
from lantern.prose.addresses import Addresses
from lantern.prose.dice_buttons import with_buttons
from lantern.prose.typography import with_curly_quotes
from lantern.widgets.core.forms import spell
from lantern.widgets.core.site import Site
from pyrules.tables import Origin

_FENCE = re.compile(r"( *)(`{3,}|~{3,})\s*([\w-]*)\s*")
_PLACEHOLDER = re.compile(r"<p>lantern-block-(\d+)</p>")
_TITLE = re.compile(r"<h1[^>]*>.*?</h1>", re.DOTALL)
_ADDRESSES = Addresses()
_BADGES = {f":{spell(origin).replace('_', '-')}:": origin for origin in Origin}
_BADGE = re.compile(rf"(<code>.*?</code>)|{'|'.join(_BADGES)}", re.DOTALL)


@dataclass(frozen=True)
class Page:
    """`sections` maps the anchor of each second-level heading to its text."""

    source: Source
    title: str
    html: str
    sections: dict[str, str]

    @property
    def address(self) -> str:
        return self.source.address


def render_page(source: Source, site: Site, links: Links, problems: Problems) -> Page:
    text, blocks = _draw_blocks(source, site, problems)
    markdown: Any = _markdown().reset()
    _ADDRESSES.resolve = partial(links.resolve, source)
    html = _TITLE.sub("", markdown.convert(text), count=1)
    html = _BADGE.sub(_badge, with_buttons(with_curly_quotes(html)))
    html = html.replace("<table>", '<div class="table" tabindex="0"><table>')
    html = html.replace("</table>", "</table></div>")
    html = _PLACEHOLDER.sub(lambda match: blocks[int(match[1])], html)
    headings = [*markdown.toc_tokens, *(h for top in markdown.toc_tokens for h in top["children"])]
    titles = [_name(heading) for heading in headings if heading["level"] == 1]
    sections = {each["id"]: _name(each) for each in headings if each["level"] == 2}
    return Page(source, source.front.title or [*titles, source.name.stem][0], html, sections)


@cache
def _markdown() -> Markdown:
    contents = TocExtension(anchorlink=True, anchorlink_class="anchor", slugify=slug, marker="")
    others = (
        "admonition",
        "attr_list",
        "def_list",
        "fenced_code",
        "sane_lists",
        "tables",
    )
    return Markdown(extensions=[contents, _ADDRESSES, *others], output_format="html")


def _name(heading: dict[str, str]) -> str:
    return unescape(with_curly_quotes(heading["name"]))


def _badge(match: re.Match[str]) -> str:
    origin = _BADGES.get(match[0])
    return f'<span class="badge {spell(origin)}">{origin.value}</span>' if origin else match[0]


def _draw_blocks(source: Source, site: Site, problems: Problems) -> tuple[str, list[str]]:
    """Swap each block for a placeholder, which Markdown passes through untouched."""
    blocks = Blocks(source.address, source.root, site)
    drawers = {"widget": blocks.widget, "table": blocks.table}
    lines, kept, drawn = source.text.split("\n"), [], list[str]()
    start = 0
    while start < len(lines):
        end = start
        if opening := _FENCE.fullmatch(lines[start]):
            indent, fence, kind = opening.groups()
            closings = (n for n in range(start + 1, len(lines)) if lines[n].strip() == fence)
            end = next(closings, start)
            if end == start:
                problems.add(source.file, start + 1, f"This block is never closed. Add {fence}.")
            elif kind in drawers:
                fields = Fields.parse(lines[start + 1 : end], source.file, start + 1, problems)
                kept += ["", f"{indent}lantern-block-{len(drawn)}", ""]
                drawn.append(drawers[kind](fields))
                start = end + 1
                continue
            elif re.fullmatch(r"wi\w*t[s]?|tab\w*", kind, re.IGNORECASE):
                problems.add(
                    source.file, start + 1, f"No block is called “{kind}”. {likely(kind, drawers)}"
                )
        kept += lines[start : end + 1]
        start = end + 1
    return "\n".join(kept), drawn
