"""Find comments and keeper blocks, wherever they stand except in code."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from lantern.prose.blocks import Block
from lantern.prose.host import Fault
from lantern.prose.outline import Outline

_CLOSERS = {"<!--": "-->", "%%": "%%"}
_MARK = re.compile(r"\\[\\`<%]|`+|<!--|%%")
_MAY_BE_BLOCK = re.compile(r"\[(?:\\?!\s*(?:ke|secret|gm|dm)|keeper\])")
_TICKS = re.compile(r"`+")
_MARGIN = re.compile(r"(?:[ \t>]|(?:[-+*]|[0-9]{1,9}[.)])(?=[ \t]))*")
_NOT_MARGIN = re.compile(r"[^\s>]")
_NEARBY = 10_000
_CODE_SPAN = re.compile(r"``.{1,500}?``|`[^`]+`")


class Sifted(NamedTuple):
    """`emptied` numbers the lines that held only a comment, and `comments` has their words by first line."""

    lines: list[str]
    emptied: set[int]
    comments: dict[int, list[str]]
    faults: list[Fault]


def without_secrets(text: str) -> str:
    r"""A text without its comments and `> [!keeper]` blocks. Every line keeps its number.

    >>> without_secrets("Ann %%did it%%waves.\n> [!keeper]\n> She lies.\n\n`%%code%%`")
    'Ann waves.\n\n\n\n`%%code%%`'
    """
    return "\n".join(sift(text, keeps_blocks=False).lines)


def running_text(text: str, secrets: bool) -> Iterator[tuple[int, str]]:
    """Each line that is not code, numbered from 1, without its comments and its spans of code."""
    lines = sift(text, keeps_blocks=secrets).lines
    may_hold_code = any(mark in text for mark in ("```", "~~~", "    ", "\t"))
    outline = Outline(html=True)
    for number, line in enumerate(lines):
        if not (may_hold_code and outline.is_code(line)):
            yield number + 1, _CODE_SPAN.sub(" ", line) if "`" in line else line
        if may_hold_code:
            outline.add(number, line)


def sift(text: str, keeps_blocks: bool) -> Sifted:
    """Take out the comments, and the keeper blocks too unless they are to be kept."""
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    sifted = Sifted(lines, set(), {}, [])
    has_blocks = "!!!" in text or ("[" in text and _MAY_BE_BLOCK.search(text.lower()))
    if not ("<!--" in text or "%%" in text or (has_blocks and not keeps_blocks)):
        return sifted
    outline, comments = Outline(html=True), _Comments(sifted)
    for number, line in enumerate(lines):
        if comments.closer or not outline.is_code(line):
            lines[number] = comments.strip(number, in_html=outline.in_html(line))
        if number in sifted.emptied:
            outline.pass_over(lines[number])
        else:
            outline.add(number, lines[number])
    if not keeps_blocks:
        _cut_blocks(outline.root, lines, 0)
    return sifted


def _cut_blocks(parent: Block, lines: list[str], quotes: int) -> None:
    """The markers of the quotes around a block stay, so that they are not broken in two."""
    for block in parent.children:
        if block.is_secret:
            margin = ">".join(_margin(lines[block.start]).split(">")[: quotes + 1])
            margin = margin[: margin.rfind(">") + 1]
            lines[block.start : block.end] = [margin] * (block.end - block.start)
        else:
            _cut_blocks(block, lines, quotes + (block.kind == "quote"))


def _margin(line: str) -> str:
    """What would keep the next line in the same quotes and list items."""
    margin = _MARGIN.match(line)
    return _NOT_MARGIN.sub(" ", margin[0] if margin else "")


class _Comments:
    """Takes the comments out of each line in turn. Where there is doubt, more is hidden."""

    def __init__(self, sifted: Sifted) -> None:
        self.closer = ""
        self._sifted = sifted
        self._words: list[str] = []
        self._margin = ""
        self._ends_with_paragraph = False
        self._loose_tick = False
        self._closers_after = {
            closer: [*accumulate((line.count(closer) for line in sifted.lines[:0:-1]), initial=0)][
                ::-1
            ]
            for closer in _CLOSERS.values()
        }

    def strip(self, number: int, in_html: bool) -> str:
        line = self._sifted.lines[number]
        if not line.strip():
            self._loose_tick = False
            self.closer = "" if self._ends_with_paragraph else self.closer
        was_open = bool(self.closer)
        pieces = [self._margin] if was_open else []
        at = self._read(line, 0) if was_open else 0
        last_ticks = {ticks[0]: ticks.start() for ticks in _TICKS.finditer(line)}
        # After a tick that found no partner, there is no telling which ticks are pairs.
        sees_code = not (in_html or self._loose_tick)
        while opener := self._next_opener(number, at, last_ticks if sees_code else {}):
            pieces.append(line[at : opener.start()])
            at = self._open(number, opener)
        if not pieces:
            return line
        margin, *rest = [*pieces, line[at:]]
        after = "".join(rest)
        kept = margin + (after if _NOT_MARGIN.search(margin) else after.lstrip())
        if not _NOT_MARGIN.search(kept):
            self._sifted.emptied.add(number)
        return kept if line[at:].strip() else kept.rstrip()

    def _next_opener(
        self, number: int, at: int, last_ticks: dict[str, int]
    ) -> re.Match[str] | None:
        line, code = self._sifted.lines[number], ""
        while mark := (_TICKS if code else _MARK).search(line, at):
            at = mark.end()
            if code:
                code = "" if mark[0] == code else code
            elif mark[0][0] == "`":
                code = mark[0] if last_ticks.get(mark[0], 0) > mark.start() else ""
                self._loose_tick |= not code and last_ticks != {}
            elif mark[0] == "<!--" or (mark[0] == "%%" and not self._is_percentage(number, mark)):
                return mark
        return None

    def _is_percentage(self, number: int, mark: re.Match[str]) -> bool:
        """A slip such as `50%%` must not pair with a real comment's first mark, and so expose it."""
        line, start = mark.string, mark.start()
        if not line[start - 1 : start].isdigit():
            return False
        on_this_line = line.count("%%", mark.end(), mark.end() + _NEARBY)
        return (on_this_line + self._closers_after["%%"][number]) % 2 == 0

    def _open(self, number: int, opener: re.Match[str]) -> int:
        self.closer, self._ends_with_paragraph = _CLOSERS[opener[0]], False
        self._words = self._sifted.comments.setdefault(number, [])
        after = self._read(opener.string, opener.end())
        if self.closer:
            self._margin = _margin(opener.string)
        if self.closer and not self._closers_after[self.closer][number]:
            self._ends_with_paragraph = opener.start() > len(self._margin)
            message = f"This comment is never closed, so it hides what follows. Add {self.closer}."
            self._sifted.faults.append(Fault(number + 1, message))
        return after

    def _read(self, line: str, at: int) -> int:
        """Read on in the open comment. Gives the place after it."""
        end = line.find(self.closer, at)
        self._words.append(line[at:] if end < 0 else line[at:end])
        if end < 0:
            return len(line)
        after, self.closer = end + len(self.closer), ""
        return after
