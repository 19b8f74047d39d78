"""A page's text: reading it from a file, and what its card says of it."""

import base64
import re
from dataclasses import replace
from itertools import count

from lantern.prose import front_matter
from lantern.prose.names import links_in
from lantern.widgets.notebook import limits
from lantern.widgets.notebook.records import Note, Text
from lantern.widgets.notebook.shelf import digest
from pyrules import RulesError
from pyrules.importers.encoding import text_of

_TITLE = re.compile(r"\s*+# ++(.+)")
_MARKS = re.compile(r"[*`\\\[\]]")
_INLINE_PICTURE = re.compile(r"data:image/(png|jpeg|webp|gif);base64,[A-Za-z0-9+/]{500,}+={0,2}")
_LONGEST_NAME = 200
_MOST_LINKS = 2_000


def plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def as_bytes(text: Text) -> bytes:
    """The file that it is exported as."""
    return base64.b64decode(text.original) or text.text.encode(errors="replace")


def from_file(data: bytes) -> tuple[Text, dict[str, str]]:
    """Also gives the pictures that were written into the file, by the names that replace them."""
    text, _ = text_of(data)
    if "\0" in text:
        raise RulesError("It is not text.")
    pictures, numbers = {}, count(1)

    def set_apart(match: re.Match[str]) -> str:
        name = f"picture-{next(numbers)}-{digest(match[0].encode())}.{match[1]}"
        pictures[name] = match[0]
        return name

    text = _INLINE_PICTURE.sub(set_apart, text)
    check_length(text)
    same = text.encode(errors="replace") == data
    return Text(text, "" if same else base64.b64encode(data).decode()), pictures


def check_length(text: str, field: str = "") -> None:
    if len(text) > limits.PAGE_CHARACTERS:
        raise RulesError(
            f"It has {len(text):,} characters, and a page holds {limits.PAGE_CHARACTERS:,}. "
            "Split it into several pages.",
            field,
        )


def title_of(front: front_matter.FrontMatter) -> str:
    """What its front matter calls it, or else the heading that it opens with."""
    heading = _TITLE.match(front.body)
    title = front.text("title") or _MARKS.sub("", heading[1] if heading else "").strip("# ")
    return title[:_LONGEST_NAME]


def described(note: Note, text: Text) -> Note:
    """The card, brought up to date with this text."""
    front = front_matter.split(plain_lines(text.text))
    names = (link.path for link in links_in(front.body) if not link.elsewhere)
    links = dict.fromkeys(name for name in names if name and "\n" not in name)
    return replace(
        note,
        digest=digest(as_bytes(text)),
        size=len(text.text) + len(text.original),
        title=title_of(front),
        aliases=(*front.texts("aliases"), *front.texts("alias")),
        links="\n".join(list(links)[:_MOST_LINKS]),
    )
