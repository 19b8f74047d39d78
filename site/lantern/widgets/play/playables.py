"""What a game finds to play in a page. Its buttons hold all that a tap on them needs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lantern.prose.host import Link, Playable
from lantern.widgets.play.callouts import Callout
from lantern.widgets.play.lines import Line


class Phrase(NamedTuple):
    """Characters `start:end` call for a roll. `call` is that roll in the words of a request."""

    start: int
    end: int
    call: str


class Page(NamedTuple):
    """`read` gives the text of another page. `prose` makes plain text into HTML with its rolls."""

    lines: Sequence[Line]
    title: str
    read: Callable[[Link], str | None]
    prose: Callable[[str], str]


class Button(NamedTuple):
    label: str
    action: str
    fields: Mapping[str, str] = {}


class Foot(NamedTuple):
    """What ends a scene's callout. Each button also sends the callout, and the `fields`."""

    buttons: Sequence[Button]
    summary: str = ""
    fields: Sequence[tuple[str, str]] = ()


class Blocks(NamedTuple):
    """A page's cards, and by the type of a callout, what makes a scene of it."""

    scenes: Mapping[str, Callable[[Callout], Foot | None]] = {}
    cards: Sequence[Playable] = ()


@dataclass(frozen=True)
class Playables:
    phrases: Callable[[str], Iterable[Phrase]]
    blocks: Callable[[Page], Blocks]
