"""The badges that say where a ruling comes from, and the sentence that explains them."""

import re

from lantern.widgets.core.forms import spell
from pyrules.tables import Origin

_BADGES = {
    f":{spell(origin).replace('_', '-')}:": f'<span class="badge {spell(origin)}">{origin.value}</span>'
    for origin in Origin
}
_WRITTEN = re.compile("|".join(_BADGES))
_CODE_OR_TAG = re.compile(r"(<code\b.*?</code>|<[^>]*>)", re.DOTALL)
_BLOCK = re.compile(r"<(lantern-widget|div|p|ul|ol|dl)\b.*?</\1>", re.DOTALL)
_KEY = (
    '<p class="badge-key">A badge says where a rule comes from: :handbook: is how this handbook'
    " plays, :base-game: fills a gap from the published game, and :default: is our own ruling,"
    " which your table is free to change.</p>"
)


def with_badges(html: str) -> str:
    """A reader can land on any page, so each explains the badges where its first one stands."""
    html = _drawn(html)
    if 'class="badge ' in html:
        for block in _BLOCK.finditer(html):
            if 'class="badge ' in block[0]:
                return html[: block.end()] + _drawn(_KEY) + html[block.end() :]
    return html


def _drawn(html: str) -> str:
    if not _WRITTEN.search(html):
        return html
    pieces = _CODE_OR_TAG.split(html)
    pieces[::2] = (_WRITTEN.sub(lambda match: _BADGES[match[0]], text) for text in pieces[::2])
    return "".join(pieces)
