"""Whom a Markdown note is about: its front matter, and which of its headings are names."""

import re
from typing import NamedTuple

HEADING = re.compile(r"(#{1,6}) (?!attacks:? \d)(.*)", re.IGNORECASE)

_FRONT_MATTER = re.compile(
    r"\s*+---\n(\w[\w -]{0,40}:.{0,10000}?)\n(?:---|\.\.\.)(?:\n++|$)", re.DOTALL
)
_PART_WORDS = (
    "overview summary about introduction details info information basic basics general profile "
    "personal physical description appearance personality traits background backstory history "
    "biography bio motivation motivations goals secrets relationships connections roleplaying "
    "hooks notes keeper keeper's gm stat stats block statblock statistics characteristics "
    "attributes derived core primary secondary character sheet game mechanics combat attacks "
    "weapons skills spells equipment gear possessions inventory abilities special powers "
    "coc 7e 7th edition call of cthulhu and"
)
_PARTS = frozenset(_PART_WORDS.split())


class Heading(NamedTuple):
    """`subject` is the heading that names whom this one is about, and `start` is where that is."""

    position: int
    level: int
    subject: str
    start: int


def is_part(title: str) -> bool:
    """Whether a title names a part of anybody's write-up, as "Overview" does."""
    words = re.findall(r"[\w']+", title.lower().replace("’", "'"))
    return _PARTS.issuperset(words) and words not in ([], ["cthulhu"], ["keeper"], ["general"])


def name_first(text: str) -> str:
    """Front matter goes below the note's title, since a block's name comes before its fields."""
    matter = _FRONT_MATTER.match(text)
    if matter is None:
        return text
    lines = [re.sub(r"""(?<=: )(["'])(.*)\1$""", r"\2", each) for each in matter[1].split("\n")]
    first, _, rest = (body := text[matter.end() :]).partition("\n")
    has_title = (heading := HEADING.match(first)) and not is_part(heading[2])
    names = [line for line in lines if line.lower().startswith("name: ")]
    titles = [line for line in lines if line.lower().startswith("title: ")]
    others = [line for line in lines if not line.lower().startswith(("name: ", "title: "))]
    if has_title and not names:
        return "\n".join([first, *others, rest])
    named = [f"Name: {line.partition(' ')[2]}" for line in names or titles]
    return "\n".join([*named, *others, body])


def outlined(lines: list[str]) -> tuple[str, list[Heading]]:
    """The text without its heading marks, and its headings."""
    plain: list[str] = []
    headings: list[Heading] = []
    parents: list[Heading] = []
    position = 0
    for line in lines:
        if match := HEADING.match(line):
            level, line = len(match[1]), match[2]
            while parents and parents[-1].level >= level:
                parents.pop()
            heading = Heading(position, level, line, position)
            if is_part(line):
                above = (parents or headings or [Heading(0, 0, "", 0)])[-1]
                heading = heading._replace(subject=above.subject, start=above.start)
            headings.append(heading)
            parents.append(heading)
        plain.append(line)
        position += len(line) + 1
    return "\n".join(plain), headings
