"""Finding NPCs among hundreds, without reading the whole sheet of any."""

import json
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from lantern.widgets.coc.records import NPCS
from lantern.widgets.core.store import Store

_SEARCHED = ("name", "folder", "occupation", "notes", "secret_notes")


class Listing(NamedTuple):
    """`text` is all that a search looks in."""

    id: str
    name: str
    folder: str
    text: str

    def matches(self, words: list[str]) -> bool:
        return all(word in self.text for word in words)


def plain_text(text: str) -> str:
    """Without capitals or accents, so that "zoe" finds Zoë."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(each for each in letters if not unicodedata.combining(each))


def listings(store: Store) -> list[Listing]:
    """In order of name. A damaged record has none, and so comes first, where it will be noticed."""
    found = [_listing(key, text) for key, text in store.texts(NPCS.key("")).items()]
    return sorted(found, key=lambda each: _in_order(each.name))


# A search runs at every key that is typed, over the same records.
@lru_cache(maxsize=2_000)
def _listing(key: str, text: str) -> Listing:
    try:
        data = json.loads(text)["data"]
        fields = [str(data.get(name, "")) for name in _SEARCHED]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        fields = ["", ""]
    id = key.removeprefix(NPCS.key(""))
    return Listing(id, fields[0], fields[1], plain_text(" ".join(fields)))


def _in_order(name: str) -> tuple[str, int, str]:
    """Cultist 2 comes before Cultist 10."""
    stem = name.rstrip("0123456789")
    return plain_text(stem), len(name), name
