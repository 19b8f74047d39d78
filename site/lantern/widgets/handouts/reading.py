"""A kept handout as HTML. It is a stranger's page, which can reach nothing but its own pictures."""

import re
from html import escape

from lantern.prose.host import Host, Link, Picture
from lantern.prose.rendering import render
from lantern.widgets.handouts.records import PICTURES, picture_ids

# A stranger's own tags stay text, so these can only be the renderer's dice.
_BUTTON_TAG = re.compile(r"</?button\b[^>]*>")


class _Alone(Host):
    prefix = "handout-text-"

    def __init__(self, id: str, pictures: int) -> None:
        self._undrawn = {str(at): each for at, each in enumerate(picture_ids(id, pictures), 1)}

    def link(self, link: Link) -> str | None:
        return link.written if link.elsewhere else None

    def picture(self, picture: Picture) -> str | None:
        """Each is drawn once, or a short text could fill the phone's memory with copies."""
        id = self._undrawn.pop(picture.link.written, None)
        if id is None:
            return None
        key, alt = escape(PICTURES.key(id)), escape(picture.attributes.get("alt", ""))
        return f'<lantern-picture data-key="{key}" data-alt="{alt}">{alt}</lantern-picture>'


def as_html(id: str, text: str, pictures: int) -> str:
    rendered = render(text, _Alone(id, pictures))
    heading = f"<h2>{escape(rendered.title)}</h2>" if rendered.title else ""
    return heading + _BUTTON_TAG.sub("", rendered.html)
