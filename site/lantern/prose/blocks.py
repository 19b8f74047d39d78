"""The pieces of a page's outline."""

import re
from collections.abc import Iterator

KEEPER = "keeper"
# A slip of the pen, or another tool's word for it, must not publish a secret.
_KEEPER = re.compile(r"ke{1,3}p{1,2}(?:e{0,2}r|re)s?(?![a-z])")
_SECRET = re.compile(r"(?:secrets?|gm|dm)(?![a-z])")
# Google Docs escapes the marks of a callout that was typed into it.
QUOTE = re.compile(r" *(?:>|\\>(?= *\\?\[\\?!)) ?")
_IN_CALLOUT = re.compile(r" *\\?> ?")


class Block:
    """Lines `start:end`. A container has `children`, and a leaf has `lines`, without their markers.

    `name` is a callout's type, a list's marker, a fence, a heading's hashes or a footnote's label.
    `detail` is a title, a first number, a language, or a tag's attributes.
    """

    def __init__(self, kind: str, start: int, name: str = "", detail: str | None = None) -> None:
        self.kind, self.start, self.end = kind, start, start + 1
        self.name, self.detail = name, detail
        self.children: list[Block] = []
        self.lines: list[str] = []
        self.fold = ""
        # Where its marker stands, and where its contents do.
        self.indent = self.width = 0
        self.after_blank = False

    @property
    def is_secret(self) -> bool:
        if self.kind == "admonition":
            return any(map(_KEEPER.match, self.name.split()))
        return self.kind == "quote" and bool(_KEEPER.match(self.name) or _SECRET.match(self.name))

    def walk(self) -> Iterator["Block"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def inside(self, line: str) -> str | None:
        """The line without this container's marker or indentation, if it continues it."""
        if self.kind == "quote":
            marker = (_IN_CALLOUT if self.name else QUOTE).match(line)
            return line[marker.end() :] if marker else None
        indent = indent_of(line)
        if not self.width or indent == len(line):
            return line[self.width :]
        # Two spaces are enough to nest, whatever the width of the marker.
        return line[min(indent, self.width) :] if indent >= self.indent + 2 else None


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
