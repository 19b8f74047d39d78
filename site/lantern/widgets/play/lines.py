"""Lines of Markdown, as far as it takes to find the blocks that play."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from lantern.prose.host import Link
from lantern.prose.names import WIKILINK, wikilink_parts

_QUOTES = re.compile(r"(?:[ \t]*+> ?)*+")
_FENCE = re.compile(r"\s*+(`{3,}+(?!.*`)|~{3,}+)(.*)")
_LINK = re.compile(rf"{WIKILINK}|\[([^\[\]]*+)\]\(<?((?:[^()<>]|\([^()]*+\))*+)>?\)")
_ESCAPE = re.compile(r"\\(?=[^\w\s])")
_EMPHASIS = re.compile(r"(?<!\d)\*++|\*++(?!\d)|`|==|(?<!\w)_++|(?<!_)_++(?!\w)")


class Line(NamedTuple):
    """`text` is what is left inside `depth` quotes. `fence` is its place in a code fence."""

    text: str
    depth: int = 0
    fence: Literal["", "opens", "inside", "closes"] = ""


def read_lines(texts: Iterable[str]) -> list[Line]:
    lines: list[Line] = []
    marks, fenced_at = "", 0
    for whole in texts:
        quotes = _QUOTES.match(whole)
        prefix = quotes[0] if quotes else ""
        text, depth = whole.removeprefix(prefix).rstrip(), prefix.count(">")
        fence = _FENCE.match(text)
        if marks and depth >= fenced_at:
            closes = fence and fence[1].startswith(marks) and not fence[2]
            lines.append(Line(text, fenced_at, "closes" if closes else "inside"))
            marks = "" if closes else marks
        else:
            marks, fenced_at = fence[1] if fence else "", depth
            lines.append(Line(text, depth, "opens" if fence else ""))
    return lines


def plain(markdown: str) -> str:
    """
    >>> plain("**2** × [[Beasts#Marsh hound]], [Silas](people.md) and [[Mill|the miller]]")
    '2 × Marsh hound, Silas and the miller'
    """
    words = _LINK.sub(lambda link: _linked(link)[0], _ESCAPE.sub("", markdown))
    return " ".join(_EMPHASIS.sub("", words).split())


def links(markdown: str) -> dict[str, Link]:
    """By the words that they show."""
    return {plain(words): link for words, link in map(_linked, _LINK.finditer(markdown))}


def _linked(match: re.Match[str]) -> tuple[str, Link]:
    if match[2] is None:
        return match[3], Link(match[4].strip())
    target, label = wikilink_parts(match[2])
    return label or re.split("[#/]", target)[-1], Link(target, wiki=True)
