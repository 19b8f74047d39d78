"""Markdown to HTML."""

import re
from html import escape, unescape
from typing import Any

from markdown import Markdown
from markdown.extensions.toc import TocExtension

from lantern.prose.addresses import Addresses
from lantern.prose.anchors import slug
from lantern.prose.dice_buttons import with_buttons
from lantern.prose.host import Heading, Host, Link, Picture, Rendered
from lantern.prose.secrets import without_secrets
from lantern.prose.typography import with_curly_quotes

_OTHERS = ("admonition", "attr_list", "def_list", "fenced_code", "sane_lists", "tables")


def render(text: str, host: Host) -> Rendered:
    """`text` is a page's body, without its front matter."""
    lines = (text if host.shows_secrets else without_secrets(text)).split("\n")
    blocks, links = sorted(host.blocks(lines)), list[Link]()
    for number, block in reversed(list(enumerate(blocks))):
        indent = lines[block.start].removesuffix(lines[block.start].lstrip())
        lines[block.start : block.end] = ["", f"{indent}lantern-block-{number}", ""]

    def resolve(tag: str, written: str) -> str | None:
        links.append(Link(unescape(written.replace("\2amp\3", "&")), embed=tag == "img"))
        if tag == "img":
            src = re.search('src="([^"]*)"', host.picture(Picture(links[-1], {})) or "")
            return unescape(src[1]) if src else None
        url = host.link(links[-1])
        return url if url is None or isinstance(url, str) else url.get("href")

    addresses = Addresses()
    addresses.resolve = resolve
    contents = TocExtension(anchorlink=True, anchorlink_class="anchor", slugify=slug, marker="")
    others = [f"markdown.extensions.{name}" for name in _OTHERS]
    markdown: Any = Markdown(extensions=[contents, addresses, *others], output_format="html")
    html = markdown.convert("\n".join(lines if host.trusted else map(escape, lines)))
    html = with_buttons(with_curly_quotes(re.sub(r"(?s)<h1[^>]*>.*?</h1>", "", html, count=1)))
    html = html.replace("<table>", '<div class="table" tabindex="0"><table>')
    html = html.replace("</table>", "</table></div>")
    html = re.sub(r"<p>lantern-block-(\d+)</p>", lambda match: blocks[int(match[1])].html, html)
    tokens = [*markdown.toc_tokens, *(h for top in markdown.toc_tokens for h in top["children"])]
    headings = [
        Heading(h["level"], h["id"], unescape(with_curly_quotes(h["name"]))) for h in tokens
    ]
    title = next((each.text for each in headings if each.level == 1), "")
    return Rendered(html, title, tuple(each for each in headings if each.level > 1), tuple(links))
