"""The sections of every page, as the browser's search reads them."""

import json
import re
from collections.abc import Iterable, Iterator
from html import unescape
from urllib.parse import quote

from lantern.generator.pages.contents import GALLERY
from lantern.generator.pages.page import Page
from lantern.widgets.catalog import GAMES

# What people say at the table, and the headings that they mean by it.
TABLE_TALK = {
    "san": "sanity",
    "crit crits": "critical|levels of success",
    "grapple grab wrestle trip disarm maneuver": "manoeuvre",
    "full auto machine gun spray": "automatic|volley",
    "death save bleeding": "dying",
    "hp hurt": "taking damage|injur",
    "mp mana": "magic points",
    "db": "damage and impales|derived",
    "initiative": "order",
    "tick xp level up": "marking skills|development|levell",
    "armor": "armour",
    "reroll": "pushing|trying again",
    "crazy mad": "insanity|madness",
    "cash": "money",
}

_HEADING = re.compile(r'<h[23]\b[^<>]*? id="([^"]*)"[^>]*>(.*?)</h[23]>', re.DOTALL)
_NOT_PROSE = re.compile(
    r'<lantern-widget.*?</lantern-widget>|<p class="badge-key.*?</p>|<span class="badge.*?</span>',
    re.DOTALL,
)
_INLINE_TAG = re.compile(r"</?(?:a|b|button|code|del|em|mark|span|strong)\b[^>]*>")


def search_index(pages: Iterable[Page]) -> bytes:
    sections = [
        section
        for page in pages
        if not (page.source.is_stock and page.address.startswith(f"{GALLERY}/"))
        for section in _sections(page)
    ]
    return json.dumps(sections, ensure_ascii=False, separators=(",", ":")).encode()


def _sections(page: Page) -> Iterator[dict[str, str]]:
    folder = page.address.partition("/")[0]
    game = folder if folder in GAMES else page.game
    opening, *rest = _HEADING.split(_NOT_PROSE.sub(" ", page.html))
    found = [("", page.title, f"{page.source.front.summary} {opening}")]
    # The headings of a tabbed page are the names of its tabs, and explain nothing.
    found += [] if page.source.front.tabs else zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    for anchor, heading, body in found:
        title = _plain(heading)
        talk = (
            words for words, meant in TABLE_TALK.items() if re.search(meant, title, re.IGNORECASE)
        )
        yield {
            "id": quote(page.address) + (f"#{quote(anchor)}" if anchor else ""),
            "title": title,
            "page": " · ".join(
                filter(None, [game and GAMES[game].title, page.title if anchor else ""])
            ),
            "game": game,
            "talk": " ".join(talk),
            "text": _plain(body),
        }


def _plain(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", _INLINE_TAG.sub("", html))).split())
