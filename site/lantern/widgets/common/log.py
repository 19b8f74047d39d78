import re
from dataclasses import dataclass
from itertools import groupby

from lantern.widgets.core import journal
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import Widget, action

PAGE = 30

_MONTHS = "January February March April May June July August September October November December"


@memo("depth")
@dataclass(frozen=True)
class Depth:
    """How far back the reader has paged, and the newest entry at the time."""

    pages: int
    newest: int


@memo("recap")
@dataclass(frozen=True)
class Recap:
    day: str
    text: str


@dataclass
class Log(Widget):
    """Everything that has happened on this device, newest first, to undo or to copy as a recap."""

    @property
    def depth(self) -> int:
        depth = self.context.memo(Depth)
        return depth.pages if depth and depth.newest == journal.count(self.store) else 0

    @property
    def entries(self) -> list[journal.Entry]:
        return journal.newest(self.store, (self.depth + 1) * PAGE + 1)[self.depth * PAGE :]

    @property
    def days(self) -> list[tuple[str, list[journal.Entry]]]:
        shown = groupby(self.entries[:PAGE], key=lambda entry: entry.time[:10])
        return [(day, list(entries)) for day, entries in shown]

    @property
    def has_older(self) -> bool:
        return len(self.entries) > PAGE

    @property
    def recap(self) -> Recap | None:
        return self.context.memo(Recap)

    def in_words(self, day: str) -> str:
        """2031-10-31 is 31 October 2031. A restored log may hold anything, which is left as it is."""
        parts = re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)", day)
        return f"{int(parts[3])} {_MONTHS.split()[int(parts[2]) - 1]} {parts[1]}" if parts else day

    @action
    def write_recap(self, day: str) -> None:
        """The day's play as plain text, oldest first, without what was taken back."""
        lines = [self.in_words(day)]
        for entry in self.store.all(journal.LOG).values():
            if entry.time.startswith(day) and not (entry.undone or entry.undoes):
                told = [each for each in entry.events if each.audience == "table"]
                words = " ".join(f"{each.title}. {each.text}".strip() for each in told)
                who = f" {entry.who}:" if entry.who else ""
                lines += [f"{entry.time[11:16]}{who} {words}"] if told else []
        self.context.remember(Recap(day, "\n".join(lines)))
        self.context.effects.focus = "[data-shell=copy]"

    @action
    def close_recap(self) -> None:
        self.context.forget(Recap)

    @action
    def turn(self, pages: int) -> None:
        self.context.remember(Depth(max(pages, 0), journal.count(self.store)))
        self.context.effects.focus = ".day"
