"""Whether a page is marked as a secret.

Its lines are read here as they stand, not as YAML: no slip may publish what was meant to be hidden.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

from lantern.generator.problems import Concern, Problem, Problems

# Each mark, and the value with which it hides a page.
_MARKS = {"keeper": True, "draft": True, "publish": False}
_ALSO_MEANT = dict.fromkeys(("secret", "private", "gm", "dm", "spoiler", "unpublished"), "keeper")
_ALSO_MEANT |= {"dgpublish": "publish", "public": "publish"}
_TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "n", "off", "0"), False)

_RULE = re.compile(r"[-–—+.]{2,}\s*(ya?ml)?|[–—]")
_NAME_AND_VALUE = re.compile(
    r"""(?:^|[{,])[\s"'*-]{0,40}([A-Za-z][\w -]{1,20}?)["'*\s]{0,9}[:=：]+([^,}]{0,80})"""
)
_NO_COLON = re.compile(r"(\w+)\s+(true|false)", re.IGNORECASE)
_FENCE_OR_MARK = re.compile(
    r"^ *(`{3,}|~{3,})|^(keeper|draft|publish)::? *(true|false) *$", re.MULTILINE | re.IGNORECASE
)


def is_marked_secret(text: str, file: Path, problems: Problems) -> bool:
    lines = text.split("\n")
    top, is_fenced = _top(lines)
    doubts = []
    for number in top:
        line = lines[number].strip()
        bare = _NO_COLON.fullmatch(line)
        for name, value in [bare.groups()] if bare else _NAME_AND_VALUE.findall(line):
            if mark := _hides(name, value, is_fenced):
                if is_fenced and name == mark and _truth(value) is not None:
                    return True
                doubts.append((number + 1, mark))
    for number, mark in doubts[:1] or list(_marks_in_the_body(text))[:1]:
        hides, shows = (str(each).lower() for each in (_MARKS[mark], not _MARKS[mark]))
        written = lines[number - 1].strip()
        message = f"“{written:.40}” is taken to mean {mark}: {hides}."
        fix = f"Write that in the front matter, or put {mark}: {shows} in its place."
        problems.warn(Concern.SECRETS, Problem(file, number, f"{message} {fix}"))
        return True
    return False


def _top(lines: list[str]) -> tuple[range, bool]:
    """The lines that may be meant as front matter, and whether a rule opens them."""
    start = next((n for n, line in enumerate(lines) if line.strip()), 0)
    is_fenced = bool(_RULE.fullmatch(lines[start].strip()))
    following = range(start + 1, len(lines))
    if is_fenced:
        # An indented rule is inside a value.
        ends = (n for n in following if _RULE.fullmatch(lines[n].rstrip()))
    else:
        ends = (n for n in following if not lines[n].strip())
    return range(start, next(ends, len(lines))), is_fenced


def _hides(name: str, value: str, is_fenced: bool) -> str:
    """The mark that this pair comes to, if it may be meant to hide its page."""
    mark, truth = _mark_meant(name), _truth(value)
    if truth is None:
        # `keeper: Ann` and `draft: ture` are in doubt. `publisher: Chaosium` is not.
        return mark if is_fenced and name.lower() == mark else ""
    return mark if mark and truth == _MARKS[mark] else ""


def _truth(value: str) -> bool | None:
    return _TRUTHS.get(value.partition("#")[0].strip(" \t\u00a0\"'[]*;").lower())


@lru_cache(1_024)
def _mark_meant(name: str) -> str:
    word = re.sub(r"^(is|for)[ _-]?|[ _-]?(only|notes?|page)$|[ _-]", "", name.lower())
    alike = get_close_matches(word, [mark for mark in _MARKS if mark[0] == word[:1]], 1, 0.8)
    return alike[0] if alike else _ALSO_MEANT.get(word, "")


def _marks_in_the_body(text: str) -> Iterator[tuple[int, str]]:
    """Front matter that was put under the title, say. An example in a code block is none."""
    fence = ""
    for match in _FENCE_OR_MARK.finditer(text):
        if match[1]:
            fence = "" if fence and match[1].startswith(fence) else fence or match[1]
        elif not fence and _truth(match[3]) == _MARKS[match[2].lower()]:
            yield text.count("\n", 0, match.start()) + 1, match[2].lower()
