"""A handout as it travels. It may come from a stranger, so nothing makes one without the checks."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from lantern.prose.secrets import without_secrets
from lantern.widgets.table.pictures import Picture
from pyrules import RulesError

# `content/handouts.md` states these.
MB = 2**20
LONGEST_TITLE = 120
LONGEST_TEXT = 50_000
MOST_PICTURES = 20
LARGEST = 20 * MB

_DAMAGED = "This handout is damaged. Ask for it again."


@dataclass(frozen=True)
class Handout:
    """`text` is Markdown, in which `![](1)` is the first of the `pictures`, each a data address."""

    title: str
    text: str
    pictures: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """The same for the same handout, whoever sends it and however."""
        return hashlib.sha256(json.dumps(as_data(self)).encode()).hexdigest()[:24]

    @property
    def size(self) -> int:
        return len(self.text) + sum(map(len, self.pictures))


def as_data(handout: Handout) -> dict[str, Any]:
    """What a link, a file or a message carries."""
    return {"title": handout.title, "text": handout.text, "pictures": list(handout.pictures)}


def from_data(data: object) -> Handout:
    """Check what `as_data` gave, and cut any secrets from it.

    >>> from_data({"title": " A  wire ", "text": "COME%%It is a trap.%% AT ONCE"})
    Handout(title='A wire', text='COME AT ONCE', pictures=())
    """
    if not isinstance(data, dict):
        raise RulesError(_DAMAGED)
    title, text, pictures = data.get("title", ""), data.get("text", ""), data.get("pictures", [])
    if not (
        isinstance(pictures, list)
        and all(isinstance(each, str) for each in (title, text, *pictures))
    ):
        raise RulesError(_DAMAGED)
    check_limits(len(text), len(pictures), len(text) + sum(map(len, pictures)))
    text = without_secrets(_encodable(text)).strip("\n")
    if not text.strip():
        raise RulesError("This handout has nothing in it.")
    return Handout(tidy_title(title), text, tuple(Picture(url).url for url in pictures))


def tidy_title(title: str) -> str:
    words = " ".join(_encodable(title[: 2 * LONGEST_TITLE]).split()) or "Handout"
    return words if len(words) <= LONGEST_TITLE else words[: LONGEST_TITLE - 1] + "…"


def check_limits(characters: int = 0, pictures: int = 0, size: int = 0) -> None:
    if characters > LONGEST_TEXT:
        raise RulesError(
            f"This handout has {characters:,} characters, and there is room for {LONGEST_TEXT:,}."
        )
    if pictures > MOST_PICTURES:
        raise RulesError(
            f"This handout has {pictures:,} pictures, and there is room for {MOST_PICTURES}."
        )
    if size > LARGEST:
        raise RulesError(f"This handout's pictures come to over {LARGEST // MB} MB.")


def _encodable(text: str) -> str:
    """JSON can hold half of a character, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()
