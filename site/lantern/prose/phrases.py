"""Replace phrases of a page's running text, which may cross bold and italics, in its HTML."""

import re
from collections.abc import Callable, Iterable
from html import escape, unescape

from lantern.prose.host import Playable

Finder = Callable[[str], Iterable[Playable]]

# Text inside these stays text. So does anything inside a tag.
_MARKUP = re.compile(
    r"(<(a|button|code|pre|h[1-6]|summary|script|style|textarea)\b.*?</\2>|<(/?\w*)[^>]*>)",
    re.DOTALL,
)
_STYLES = ("strong", "em", "b", "i", "u", "mark", "span", "small", "ins")
# What a finder reads in place of the markup that a sentence may hold. Any other ends it.
_READS_AS = {
    **dict.fromkeys((*_STYLES, *(f"/{tag}" for tag in _STYLES)), ""),
    **dict.fromkeys(("a", "code", "button", "img", "sup", "/sup", "del", "/del"), "\ufffc"),
    "br": "\n",
}
_PUNCTUATED = re.compile(
    r'([(“‘]{0,2})<button type="button" class="notation[^>]*+>[^<]*+</button>([.,;:!?)”’]{0,3})'
)


def with_phrases(html: str, *finders: Finder) -> str:
    """Where phrases overlap, an earlier finder's wins."""
    pieces = _MARKUP.split(html)
    texts, markup = pieces[::4], [*pieces[1::4], ""]
    names = [*(whole or tag for whole, tag in zip(pieces[2::4], pieces[3::4], strict=True)), ""]
    start = 0
    for end, name in enumerate(names, 1):
        if name not in _READS_AS:
            if end - start > 1 or texts[start].strip():
                gaps = [_READS_AS.get(each, "") for each in names[start:end]]
                texts[start:end] = _replaced(texts[start:end], gaps, finders)
            start = end
    done = "".join(text + tag for text, tag in zip(texts, markup, strict=True))
    return _PUNCTUATED.sub(_unbroken, re.sub(r"<(strong|em)></\1>", "", done))


def _unbroken(match: re.Match[str]) -> str:
    """A browser would end a line on either side of a button, and strand its bracket or full stop."""
    return f'<span class="unbroken">{match[0]}</span>' if match[1] or match[2] else match[0]


def _replaced(texts: list[str], gaps: list[str], finders: tuple[Finder, ...]) -> list[str]:
    """A phrase's HTML goes where it starts, and the tags that it crosses stay, so all are paired."""
    plain = [unescape(text) for text in texts]
    whole = "".join(text.replace("\n", " ") + gap for text, gap in zip(plain, gaps, strict=True))
    found = _phrases(whole, finders)
    if not found:
        return texts
    done, offset, at = [], 0, 0
    for text, gap in zip(plain, gaps, strict=True):
        parts, at = [], max(at, offset)
        while found and found[-1].start < offset + len(text):
            phrase = found.pop()
            before = text[at - offset : max(at, phrase.start) - offset]
            parts += [escape(before, quote=False), phrase.html]
            at = max(at, phrase.end)
        done.append("".join(parts) + escape(text[at - offset :], quote=False))
        offset += len(text) + len(gap)
    return done


def _phrases(text: str, finders: tuple[Finder, ...]) -> list[Playable]:
    """Last first."""
    found, taken = [], bytearray(len(text))
    for finder in finders:
        for phrase in finder(text):
            if not any(taken[phrase.start : phrase.end]):
                taken[phrase.start : phrase.end] = b"\1" * (phrase.end - phrase.start)
                found.append(phrase)
    return sorted(found, reverse=True)
