"""Where a page's stat blocks begin and end, and whose they are. The importer reads what is in them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lantern.widgets.play.callouts import HEAD
from lantern.widgets.play.checks import CHARACTERISTICS_IN_WORDS
from lantern.widgets.play.lines import Line, links, plain

LONGEST = 20_000
_FEWEST_SCORES = 4
_LONGEST_LINE = 5_000

_SHORT = {word.upper(): name for word, name in CHARACTERISTICS_IN_WORDS.items()}
_LABEL = "|".join([*_SHORT, *_SHORT.values()])
_MENTION = re.compile(rf"(?<![a-z])(?:{_LABEL})(?![a-z])", re.IGNORECASE)
_SCORE = re.compile(rf"\b({_LABEL})\b[ :=.(]{{0,4}}(?:\d|[-–—] )", re.IGNORECASE)
_FIELD = re.compile(
    r"(?:av(?:erage|g?\.) )?(?:hp|hit ?points|mp|magic ?points|db|damage bonus|build|move?(?:ment)?"
    r"|luck|age|san(?:ity)?(?: loss| points)?|armou?r|dodge|(?:# ?)?attacks(?: per round)?)"
    r"(?: ?[:=]| [-+−]?\d| (?:none|n/a)\b)"
    r"|(?:spells|occupation|(?:key )?skills|combat|attack|weapons|languages|name)(?: \([^()]*+\))? ?:",
    re.IGNORECASE,
)
_ENTRY = re.compile(
    r"(?:[^\s%]++ ){1,6}?\(?\d{1,3} ?(?:%(?! (?:chance|of|to|or|that)\b)|\(\d+/\d+\))"
    r"|[^.%]{1,40}\(mnvr\)"
)
_SECTION = re.compile(
    r"(?:(?:key |combat |game |derived |secondary )?(?:stat(?:s|istics| ?block)?|skills|attributes"
    r"|characteristics|values)|combat|attacks?|weapons|languages|spells|numbers|mechanics):?",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"overview|description|background|history|personality|appearance|details|notes|keeper.*",
    re.IGNORECASE,
)
_HEADING = re.compile(r" {0,3}(#{1,6}) (.*)")
_BULLET = re.compile(r"\s*+[-+*•] ")
_FENCED = re.compile(r"\s*+[`~]++\s*+(?:te?xt|plain|stats?|stat-?block|coc|coc7)?", re.IGNORECASE)


class StatBlock(NamedTuple):
    """Lines `start:end`, of which those in `links` hold a link, and so stay in the page.

    `name` is from outside it. It is `headed` if that is just above.
    """

    start: int
    end: int
    written: str
    name: str
    headed: bool
    links: tuple[int, ...]

    @property
    def source(self) -> str:
        return f"# {self.name}\n{self.written}" if self.name else self.written


def stat_blocks(lines: Sequence[Line], title: str) -> Iterator[StatBlock]:
    at = floor = 0
    titles = _Titles(title)
    while at < len(lines):
        line, end = lines[at], at + 1
        start, scores = at, set[str]()
        if line.fence == "opens":
            end = next(
                (n for n in range(end, len(lines)) if lines[n].fence != "inside"), len(lines)
            )
            inside = lines[at + 1 : end] if _FENCED.fullmatch(line.text) else ()
            scores = {name for each in inside for name in _scores(each)}
            end += end < len(lines) and lines[end].fence == "closes"
        elif _scores(line):
            end, scores = _extent(lines, at)
        if len(scores) >= _FEWEST_SCORES and scores & {"SIZ", "POW"}:
            start = at if line.fence else _top(lines, at, floor)
            block = _block(lines, start, end, titles)
            if len(block.source) <= LONGEST:
                yield block
            floor = end
        for number in range(at, end):
            titles.note(lines[number], number)
        at = end


class _Titles:
    """The headings and callouts that a line lies under, less those that name nobody."""

    def __init__(self, title: str) -> None:
        self._open = [(0, 0, -1, title)]

    def note(self, line: Line, number: int) -> None:
        if line.fence:
            return
        heading, head = _HEADING.fullmatch(line.text), line.depth and HEAD.fullmatch(line.text)
        rank = (line.depth, len(heading[1]) if heading else 0 if head else 7)
        while self._open[1:] and self._open[-1][:2] >= rank:
            self._open.pop()
        words = plain(
            heading[2].partition(" {")[0].rstrip("# ") if heading else head[2] if head else ""
        )
        if words and not (_SECTION.fullmatch(words) or _ASIDE.fullmatch(words)):
            self._open.append((*rank, number, words))

    def nearest(self, depth: int) -> tuple[int, str]:
        return next(each[2:] for each in reversed(self._open) if each[0] <= depth)


def _words(line: Line) -> str:
    text = line.text[:_LONGEST_LINE]
    text = heading[2] if (heading := _HEADING.fullmatch(text)) else text
    bullet = _BULLET.match(text)
    return plain(text[bullet.end() if bullet else 0 :].replace("|", " "))


def _scores(line: Line) -> set[str]:
    """The characteristics that a line gives, or heads the columns of. A sentence gives none."""
    if not _MENTION.search(line.text):
        return set()
    words = _words(line)
    labels = _MENTION.findall(words)
    if len(labels) < _FEWEST_SCORES or len(words.split()) > 2 * len(labels) or _SCORE.search(words):
        found = list(_SCORE.finditer(words))
        lead = words[: found[0].start()].strip() if found else ""
        is_named = (
            len(found) > 2 and len(lead) <= 100 and (not lead[-1:].isalpha() or _is_name(lead))
        )
        labels = (
            [each[1] for each in found] if not lead or is_named or _FIELD.match(lead + " ") else []
        )
    return {_SHORT.get(label.upper(), label.upper()) for label in labels}


def _is_name(words: str) -> bool:
    last = words.split()[-1]
    return len(words.split()) <= 4 and (last[0].isupper() or words.count(" ") == 0)


def _is_stat(line: Line) -> bool:
    words = _words(line)
    return bool(_FIELD.match(words) or _ENTRY.match(words))


def _is_break(line: Line) -> bool:
    return bool(line.fence or _HEADING.match(line.text) or HEAD.match(line.text))


def _extent(lines: Sequence[Line], first: int) -> tuple[int, set[str]]:
    """Where the block that has its first scores on this line ends, and the scores in it."""
    depth, scores, end = lines[first].depth, set[str](), first
    indent = len(lines[first].text) - len(lines[first].text.lstrip())
    at = first
    while at < len(lines) and lines[at].depth == depth:
        line = lines[at]
        if not line.text:
            at += 1
            continue
        given = _scores(line)
        # What follows with no blank line between is of the same paragraph, list or table.
        if at != end or (_is_break(line) and at != first):
            is_outside = indent >= 4 and not line.text.startswith(" " * indent)
            if is_outside or line.fence or given & scores or not (given or _goes_on(lines, at)):
                break
        scores |= given
        at = end = at + 1
    return end, scores


def _goes_on(lines: Sequence[Line], at: int) -> bool:
    """Whether a paragraph, table or section that begins here is more of a stat block."""
    line, words = lines[at], _words(lines[at])
    if _SECTION.fullmatch(words):
        following = (n for n in range(at + 1, min(at + 4, len(lines))) if lines[n].text)
        below = next(following, None)
        if below is None or lines[below].depth != line.depth or _is_break(lines[below]):
            return False
        return not _SECTION.fullmatch(_words(lines[below])) and _goes_on(lines, below)
    if line.text.lstrip().startswith("|"):
        is_ours = re.match(r"(?:skill|attack|weapon|hp|stat|attribute)s?\b", words, re.IGNORECASE)
        return bool(is_ours) or any(map(_is_stat, [line, *lines[at + 2 : at + 3]]))
    return not _is_break(line) and _is_stat(line) and not words.lower().startswith("name")


def _top(lines: Sequence[Line], first: int, floor: int) -> int:
    """Above the scores may stand a table's head, a few fields, and a line with the name."""
    start, depth = first, lines[first].depth
    while start > floor and first - start < 8:
        above, words = lines[start - 1], _words(lines[start - 1])
        is_part = (
            above.text.lstrip().startswith("|") or _is_stat(above) or _SECTION.fullmatch(words)
        )
        if above.depth != depth or not above.text or _is_break(above):
            break
        if not (is_part or _is_title(words)):
            return start
        start -= 1
    if start - 2 >= floor and not lines[start - 1].text and not _has_name(lines[start : first + 1]):
        above = lines[start - 2]
        is_alone = start == 2 or not lines[start - 3].text or _is_break(lines[start - 3])
        if is_alone and above.depth == depth and above.text.lstrip().startswith(("**", "__")):
            return start - 2 if _is_title(_words(above)) and not _is_stat(above) else start
    return start


def _is_title(words: str) -> bool:
    return 0 < len(words) <= 80 and not words.endswith((".", "!", "?", "”", '"'))


def _has_name(lines: Sequence[Line]) -> bool:
    """Whether anything but fields and a table's head comes before the first score."""
    for line in lines:
        words = _words(line)
        if score := _MENTION.search(words) if _scores(line) else None:
            lead = words[: score.start()].strip()
            return bool(lead) and "|" not in line.text and not _is_stat(line)
        is_plain = not (
            line.fence in ("opens", "closes") or "|" in line.text or _SECTION.fullmatch(words)
        )
        if words.lower().startswith("name") or (words and is_plain and not _is_stat(line)):
            return True
    return False


def _block(lines: Sequence[Line], start: int, end: int, titles: _Titles) -> StatBlock:
    own = lines[start:end]
    above, name = (-1, "") if _has_name(own) else titles.nearest(own[0].depth)
    headed = (
        above >= 0
        and start - above <= 3
        and not any(each.text for each in lines[above + 1 : start])
    )
    linked = tuple(
        number
        for number, line in enumerate(own, start)
        if not line.fence and "|" not in line.text[:2] and links(line.text)
    )
    written = "\n".join(each.text for each in own if each.fence not in ("opens", "closes"))
    return StatBlock(start, end, written, name, headed, linked)
