"""Dice in running text become buttons that roll in the tray."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape

from lantern.prose.host import Playable
from lantern.prose.phrases import with_phrases
from pyrules import RulesError
from pyrules.dice.notation import parse

_DICE = r"(?:\d+[dDW]|[dD])(?:\d+|%)(?:(?:k[hl]?|d[hl])\d+|!(?=\+\d))?"
_ATOM = rf"(?:{_DICE}|\d+(?![.,]?\d)|½?(?:DB|db))"
# A spaced en dash before a number and a word is punctuation: "1D6 – 2 of them are armed".
_SIGN = r"(?:[ \xa0]?[+×−][ \xa0]?|[/x*–-]| [xX*-] | x(?=\d)| – (?!\d+ \w))"
_TERM = rf"(?:\({_ATOM}(?:{_SIGN}{_ATOM}){{1,20}}\)|{_ATOM})"
_ANY = re.compile(r"[dDW][\d%]")
DICE_SUM = re.compile(rf"(?<![\w#&]){_TERM}(?:{_SIGN}{_TERM}){{0,20}}(?!\w)")
# With no count before it, a D and a number may be a room, a road or a kind of game.
_USUAL_DIE = r"[dD](?:[23468]|1[02]|20|100|%)(?!\d)"
_PLACES = ("room ", "area ", "cell ", "map ", "square ", "exhibit ", "handout ", "vitamin ")
_KINDS = (" game", " system", " engine", "-based")


def with_buttons(html: str) -> str:
    """
    >>> with_buttons("Lose 1D6 and not <code>2D6</code>.")  # doctest: +ELLIPSIS
    'Lose <button ...>1D6</button> and not <code>2D6</code>.'
    """
    return with_phrases(html, dice_in) if _ANY.search(html) else html


def dice_in(text: str) -> Iterator[Playable]:
    for match in DICE_SUM.finditer(text) if _ANY.search(text) else ():
        if _ANY.search(match[0]) and not _is_a_name(match) and is_rollable(match[0]):
            dice = escape(match[0])
            attributes = f'type="button" class="notation" data-tray="roll" data-field-text="{dice}"'
            yield Playable(match.start(), match.end(), f"<button {attributes}>{dice}</button>")


@lru_cache(maxsize=500)
def is_rollable(text: str) -> bool:
    try:
        return any(part.dice for part in parse(text).parts)
    except RulesError:
        return False


def _is_a_name(match: re.Match[str]) -> bool:
    if not _ANY.match(match[0]):
        return False
    text, (start, end) = match.string, match.span()
    before, after = text[max(0, start - 10) : start].lower(), text[end : end + 10].lower()
    return (
        not re.match(_USUAL_DIE, match[0]) or before.endswith(_PLACES) or after.startswith(_KINDS)
    )
