"""Python-Markdown's work within a line, with the marks that GitHub and Obsidian add to it."""

import re
from collections.abc import Iterator
from functools import cache
from string import punctuation
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor, SubstituteTagInlineProcessor
from markdown.util import INLINE_PLACEHOLDER_RE, AtomicString

from lantern.prose.names import WIKILINK, wikilink_parts

Found = tuple[Element | str | None, int | None, int | None]

# Python-Markdown's time grows with the square of a paragraph's length, so a vast one is cut up.
_LONGEST_PIECE = 4_000
_MOST_BRACKETS = 100
_MARKED = re.compile(r"[\\`\[<*_@]|~~|==|  \n|://|www\.")
_ESCAPED = re.compile("\2([0-9]+)\3")
_PLAIN_TAGS = "b|i|u|s|em|strong|del|ins|mark|small|sub|sup|kbd"


class _Wikilink(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        target, label = wikilink_parts(self.unescape(m[2]))
        if not target or data.startswith("(", m.end()):
            return None, None, None
        link = Element("wikilink", href=target, embed=m[1], label=label)
        shown = " › ".join(part.strip() for part in target.split("#") if part.strip())
        link.text = label if label and not m[1] else AtomicString(shown)
        return link, m.start(), m.end()


class _FootnoteMark(InlineProcessor):
    """`[^label]`, or Obsidian's `^[whole note]`."""

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        mark = Element("footnote", label=m[1] or "", note=self.unescape(m[2] or ""))
        return mark, m.start(), m.end()


class _BareAddress(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a", "wikilink")

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        written = self._trimmed(m[0])
        words = _ESCAPED.sub(lambda escape: chr(int(escape[1])), self.unescape(written))
        if words.endswith("//") or words == "www":
            return None, None, None
        scheme = "mailto:" if m["mail"] else "https://" if words.startswith("www.") else ""
        link = Element("a", href=scheme + words)
        link.text = AtomicString(words)
        return link, m.start(), m.start() + len(written)

    def _trimmed(self, written: str) -> str:
        """Without what follows the address: other marks, a full stop, a bracket opened before it."""
        for held in INLINE_PLACEHOLDER_RE.finditer(written):
            if not _ESCAPED.fullmatch(self.unescape(held[0])):
                written = written[: held.start()]
                break
        spare = written.count(")") - written.count("(")
        while (written := written.rstrip("?!.,:;*_~='\"”’]")).endswith(")") and spare > 0:
            written, spare = written[:-1], spare - 1
        return written


class _PlainTag(InlineProcessor):
    """A harmless tag with its partner, and with no attributes."""

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        element = Element(m[1].lower())
        element.text = m[2]
        return element, m.start(), m.end()


# In order: what a text must hold for each to be worth trying. A bare name is Python-Markdown's own.
_PROCESSORS: tuple[tuple[tuple[str, ...], Any], ...] = (
    (("`",), "backtick"),
    (("[[",), (_Wikilink, rf"(?<!\\){WIKILINK}")),
    (("\\",), "escape"),
    (("[^", "^["), (_FootnoteMark, r"\[\^([^\[\]\s]+)\]|\^\[((?:[^\[\]]|\[[^\[\]]*\])+)\](?!\()")),
    (("][", "] [", "]\n["), "reference"),
    (("](",), "link"),
    (("![",), "image_link"),
    (("![",), "image_reference"),
    (("[",), "short_reference"),
    (("![",), "short_image_ref"),
    (("<",), "autolink"),
    (("@",), "automail"),
    (("  \n", "\\\n"), (SubstituteTagInlineProcessor, r"(?:(?<! ) {2,}|\\)\n")),
)
_ANY_HTML = ((("<",), "html"),)
_PLAIN_HTML = (
    (("<",), (SubstituteTagInlineProcessor, r"(?i)<br */?>")),
    # Once for each depth to which they may nest.
    *[(("</",), (_PlainTag, rf"(?i)<({_PLAIN_TAGS})>(.*?)</\1>"))] * 3,
)
_ADDRESS = (
    r"(?<![\w/.@+-])(?:(?:https?://|www\.)[^\s<>]+|(?P<mail>[^\W_][\w.+-]*@[\w-]+(?:\.[\w-]+)+))"
)
_LAST = ((("://", "www.", "@"), (_BareAddress, _ADDRESS)), (("*", "_", "~~", "=="), "em_strong"))
_DOUBLED = {"~": "del", "=": "mark"}


class Inline:
    """One page at a time. Each text meets only the processors whose marks it holds."""

    def __init__(self) -> None:
        self.markdown: Any = Markdown(output_format="html")
        self.markdown.ESCAPED_CHARS = list(punctuation)
        self._walker: Any = self.markdown.treeprocessors["inline"]
        self._processor = cache(self._make)

    def fill(self, element: Element, trusted: bool) -> list[Element]:
        """Turn an element's text into its first children, which are returned."""
        text = element.text or ""
        if not _MARKED.search(text):
            return []
        children: list[Element] = []
        element.text = ""
        for piece in _pieces(text):
            done = self._convert(piece, trusted)
            if children:
                children[-1].tail = (children[-1].tail or "") + (done.text or "")
            else:
                element.text += done.text or ""
            children += done
        element[:0] = children
        return children

    def _convert(self, text: str, trusted: bool) -> Element:
        delimiters = self.markdown.delimiters
        for mark, tag in _DOUBLED.items():
            if mark * 2 in text and mark not in delimiters.tokens:
                delimiters.add(mark, tag, smart=mark == "=", double=True)
        # An address between an author's own `<a>` and `</a>` is a link already.
        last = _LAST[1:] if trusted and "</a>" in text else _LAST
        self._walker.inlinePatterns = [
            self._processor(recipe)
            for marks, recipe in (*_PROCESSORS, *(_ANY_HTML if trusted else _PLAIN_HTML), *last)
            if any(map(text.__contains__, marks))
        ]
        parent, holder = Element("div"), Element("p")
        holder.text = text
        parent.append(holder)
        self._walker.run(parent)
        return holder

    def _make(self, recipe: Any) -> Any:
        if isinstance(recipe, str):
            return self.markdown.inlinePatterns[recipe]
        kind, pattern = recipe
        return kind(pattern, "br" if kind is SubstituteTagInlineProcessor else self.markdown)


def _pieces(text: str) -> Iterator[str]:
    """Cut between lines if possible, or else between sentences or words."""
    start = 0
    while True:
        window = text[start : start + _LONGEST_PIECE]
        *brackets, beyond = window.split("[", _MOST_BRACKETS)
        if len(brackets) == _MOST_BRACKETS:
            window = window[: -len(beyond) - 1]
        elif len(window) < _LONGEST_PIECE:
            yield window
            return
        cuts = (window.rfind(gap) + len(gap) for gap in ("\n", ". ", " ") if gap in window)
        end = start + next(cuts, 0)
        if end == start:
            # A picture's whole data may stand in its address.
            data = re.compile(r"[\w+/=]*\)?").match(text, start + len(window))
            end = data.end() if data and ";base64," in window else start + len(window)
        yield text[start:end]
        start = end
