"""Dice in running text become buttons that roll in the tray."""

import re

from pyrules import RulesError
from pyrules.dice.notation import parse

_DICE = r"\d+[dD](?:\d+|%)(?:k[hl]\d+)?"
_ATOM = rf"(?:{_DICE}|\d+|½?DB)"
_SIGN = r"(?: ?[+×−] ?|[/x*-])"
_TERM = rf"(?:\({_ATOM}(?:{_SIGN}{_ATOM})+\)|{_ATOM})"
_ANY = re.compile(_DICE)
_CANDIDATE = re.compile(rf"(?<![\w#&]){_TERM}(?:{_SIGN}{_TERM})*(?!\w)")
# Text inside these stays text. So does anything inside a tag.
_MARKUP = re.compile(r"(<(a|button|code|pre|h[1-6]|summary)\b.*?</\2>|<[^>]*>)", re.DOTALL)


def with_buttons(html: str) -> str:
    """
    >>> with_buttons("Lose 1D6, not <code>2D6</code>.")  # doctest: +ELLIPSIS
    'Lose <button ...>1D6</button>, not <code>2D6</code>.'
    """
    pieces = _MARKUP.split(html)
    texts = (_CANDIDATE.sub(_button, text) if _ANY.search(text) else text for text in pieces[::3])
    return "".join(text + tag for text, tag in zip(texts, [*pieces[1::3], ""], strict=True))


def _button(match: re.Match[str]) -> str:
    text = match[0]
    try:
        rollable = any(part.dice for part in parse(text).parts)
    except RulesError:
        rollable = False
    if not rollable:
        return text
    return f'<button type="button" class="notation" data-tray="roll" data-field-text="{text}">{text}</button>'
