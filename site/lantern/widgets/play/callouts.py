"""A scene as it is written: a callout with a list in it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from lantern.prose.host import Fault
from lantern.widgets.play.lines import Line, plain, read_lines
from pyrules import RulesError

LONGEST = 40_000
SceneText = Annotated[str, LONGEST]

HEAD = re.compile(r"\s*+\\?\[\\?!([\w-]++)\\?\][-+]?(.*)")
_ITEM = re.compile(r"(\s*+)(?:[-+*]|(\d{1,3})\\?[.)])\s++(?:\[[ xX]\] )?(.*)")


class Item(NamedTuple):
    """`line` is counted from 1. `number` is its own in a numbered list."""

    line: int
    markdown: str
    number: str = ""

    @property
    def words(self) -> str:
        return plain(self.markdown)


@dataclass
class Callout:
    """`line` is that of its head, and `last` its last, both counted from 1."""

    kind: str
    title: str
    line: int
    last: int
    items: list[Item] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    @property
    def source(self) -> str:
        """All of it that a tap needs, as `sent_callout` reads it."""
        items = (
            f"> {f'{each.number}.' if each.number else '-'} {each.markdown}" for each in self.items
        )
        return "\n".join([f"> [!{self.kind}] {self.title}", *items])

    @contextmanager
    def reading(self, item: Item) -> Iterator[None]:
        """Note a refusal against its item, and go on to the next."""
        try:
            yield
        except RulesError as refusal:
            self.faults.append(Fault(item.line, f"“{item.words:.80}”: {refusal}"))

    def object(self, message: str) -> None:
        """Note what is wrong with the whole, unless a line at fault may be the cause."""
        if not self.faults:
            self.faults.append(Fault(self.line, message))

    def require_understood(self) -> None:
        if self.faults:
            raise RulesError(self.faults[0].message)


def callouts(lines: Sequence[Line]) -> Iterator[Callout]:
    """Each callout that has a list. One inside another keeps its own items."""
    unfinished: dict[int, Callout] = {}
    indents: dict[int, int] = {}
    continues = False
    for number, line in enumerate([*lines, Line("")], 1):
        head = HEAD.fullmatch(line.text) if line.depth and not line.fence else None
        for depth in [each for each in unfinished if each > line.depth - bool(head)]:
            ended = unfinished.pop(depth)
            ended.last = number - 1
            indents.pop(depth, None)
            if ended.items:
                yield ended
        callout = None if line.fence else unfinished.get(line.depth)
        item = _ITEM.fullmatch(line.text) if callout else None
        if head:
            unfinished[line.depth] = Callout(head[1].lower(), plain(head[2])[:100], number, number)
            continues = False
        elif callout and item:
            # A list within the list is remarks.
            continues = len(item[1]) <= indents.setdefault(line.depth, len(item[1])) + 1
            if continues and item[3]:
                callout.items.append(Item(number, item[3], item[2] or ""))
        elif callout and callout.items and continues and line.text:
            last = callout.items[-1]
            if len(last.markdown) <= LONGEST:
                callout.items[-1] = last._replace(markdown=f"{last.markdown} {line.text.strip()}")
        else:
            continues = False


def sent_callout(text: str) -> Callout:
    """The callout that a tap has brought."""
    for callout in callouts(read_lines(text.splitlines())):
        return callout
    raise RulesError("There is no scene in that. Open its page again.")
