"""A page's text as the public site has it.

Secrets are cut before the renderer sees them, so that nothing it makes can hold one.
"""

import re

from lantern.generator.pages.sources import Source
from lantern.generator.pages.targets import Targets
from lantern.prose.anchors import slug
from lantern.prose.host import Link
from lantern.prose.names import WIKILINK, wikilink_parts

_LINK = re.compile(
    rf"{WIKILINK}"
    r"|(!?)\[([^\[\]\n]*)\]\( *(?:<([^<>\n]*)>|((?:[^()\n\"]|\([^()\n]*\))*))(?: *\"[^\"\n]*\")?\)"
)


def redacted(source: Source, targets: Targets) -> str:
    """A link to a secret is left as its words, and an embedded secret leaves nothing."""

    def redact(match: re.Match[str]) -> str:
        if is_wiki := bool(match[2]):
            written, words = wikilink_parts(match[2])
        else:
            written, words = (match[5] or match[6] or "").strip(), match[4]
        link = Link(written, wiki=is_wiki, embed=bool(match[1] or match[3]))
        page = None if link.elsewhere else targets.find(link, source)
        if not isinstance(page, Source):
            return match[0]
        names_a_secret = link.fragment and {link.anchor, slug(link.anchor)} & page.secret_anchors
        if not (page.is_secret or names_a_secret):
            return match[0]
        if link.embed:
            return ""
        if page.is_secret or not link.path:
            return words or link.path.rpartition("/")[2].removesuffix(".md")
        return match[0].replace(f"#{written.partition('#')[2]}", "", 1)

    return _LINK.sub(redact, source.public_text)
