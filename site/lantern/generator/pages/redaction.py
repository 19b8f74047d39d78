"""Take the links to secrets out of a page's Markdown.

That is done before it is rendered, because a handout carries its Markdown with it.
"""

import re

from lantern.generator.pages.sources import Source
from lantern.generator.pages.targets import Targets
from lantern.prose.anchors import slug
from lantern.prose.host import Link
from lantern.prose.names import WIKILINK, wikilink_parts
from lantern.prose.secrets import without_secrets

_LINK = re.compile(
    rf"{WIKILINK}"
    r"|(!?)\[([^\[\]\n]*)\]\((?:<([^<>\n]*)>|((?:[^()\n\"]|\([^()\n]*\))*+))(?: ?\"[^\"\n]*\")?\)"
)


def without_links_to_secrets(source: Source, targets: Targets) -> str:
    """A link to a secret is left as its words, and an embedded secret leaves nothing."""

    def redact(match: re.Match[str]) -> str:
        if is_wiki := bool(match[2]):
            written, words = wikilink_parts(match[2])
        else:
            written, words = (match[5] or match[6] or "").strip(), match[4]
        link = Link(written, wiki=is_wiki, embed=bool(match[1] or match[3]))
        page = None if link.elsewhere else targets.find(link, source)
        if not (isinstance(page, Source) and _is_secret(page, link)):
            return match[0]
        if link.embed:
            return ""
        if page.is_secret or not link.path:
            return words or link.path.rpartition("/")[2].removesuffix(".md")
        return match[0].replace(f"#{written.partition('#')[2]}", "", 1)

    redacted, public = _LINK.sub(redact, source.text), _LINK.sub(redact, source.public_text)
    # Taking out a link may have ended a keeper block sooner. Then the renderer gets none of them.
    return redacted if redacted == source.text or without_secrets(redacted) == public else public


def _is_secret(page: Source, link: Link) -> bool:
    anchors = {link.anchor, slug(link.anchor)}
    return page.is_secret or bool(link.fragment and anchors & page.secret_anchors)
