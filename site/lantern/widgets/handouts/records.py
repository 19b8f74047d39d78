"""A handout that is kept is a small card, its text and its pictures. The list reads only cards."""

from dataclasses import dataclass
from typing import Annotated, Any

from lantern.widgets.core.store import RecordType
from lantern.widgets.handouts.handout import LARGEST, MOST_PICTURES, check_limits
from lantern.widgets.table.pictures import Picture
from pyrules.tables import Span


@dataclass(frozen=True)
class Card:
    """`size` is the room that it takes, in characters. One that is `deleted` keeps its contents."""

    name: str
    received: str
    pictures: Annotated[int, Span(0, MOST_PICTURES)] = 0
    size: Annotated[int, Span(0, LARGEST)] = 0
    deleted: bool = False


@dataclass(frozen=True)
class Text:
    text: str

    def __post_init__(self) -> None:
        check_limits(characters=len(self.text))


CARDS = RecordType("handout", Card, "handout")
TEXTS = RecordType("handout-text", Text, "handout text")
PICTURES = RecordType("handout-picture", Picture, "handout picture")

RECORDS: dict[str, RecordType[Any]] = {kind.name: kind for kind in (CARDS, TEXTS, PICTURES)}


def picture_ids(id: str, count: int) -> list[str]:
    """The first has the handout's own id, so that a backup's preview counts the two as one."""
    return [f"{id}-{number}" if number > 1 else id for number in range(1, count + 1)]


def content_keys(id: str, pictures: int) -> list[str]:
    return [TEXTS.key(id), *map(PICTURES.key, picture_ids(id, pictures))]
