"""The anchors of a rendered page."""

import re
from functools import cache

from lantern.generator.places import SHELL
from lantern.prose.anchors import slug
from lantern.prose.host import Rendered

_ID = re.compile(r' id="([^"]*)"')
_SUFFIX = "-heading"


def clear_of_the_frame(page: Rendered) -> Rendered:
    """`## Contents` must not take the id, and so the style and the job, of the frame's contents."""
    clashes = _frames_ids().intersection(heading.id for heading in page.headings)
    if not clashes:
        return page
    html = page.html
    for id in clashes:
        for attribute in (f' id="{id}', f' href="#{id}'):
            html = html.replace(f'{attribute}"', f'{attribute}{_SUFFIX}"')
    headings = (h._replace(id=h.id + _SUFFIX) if h.id in clashes else h for h in page.headings)
    return page._replace(html=html, headings=tuple(headings))


def anchors_in(page: Rendered) -> dict[str, str]:
    """By each way to name it, an id in the page. The title's is none, for the top of the page."""
    by_words = {slug(heading.text): heading.id for heading in reversed(page.headings)}
    as_written = {heading.id.removesuffix(_SUFFIX): heading.id for heading in page.headings}
    return (
        {slug(page.title): ""} | by_words | as_written | {id: id for id in _ID.findall(page.html)}
    )


@cache
def _frames_ids() -> set[str]:
    templates = (SHELL / "templates").glob("*.html")
    return {id for template in templates for id in _ID.findall(template.read_text("utf-8"))}
