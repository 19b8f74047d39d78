import re
from dataclasses import dataclass
from itertools import groupby

from lantern.widgets.common.recap import recap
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
    """It is dropped once `newest` is not the newest entry, so it is never out of date."""

    day: str
    text: str
    newest: int


@dataclass
class Log(Widget):
    """Everything that has happened in this campaign, newest first, to undo or to copy as a recap."""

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
        written = self.context.memo(Recap)
        return written if written and written.newest == journal.count(self.store) else None

    def in_words(self, day: str) -> str:
        """2031-10-31 is 31 October 2031. A restored log may hold anything, which is left as it is."""
        parts = re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)", day)
        return f"{int(parts[3])} {_MONTHS.split()[int(parts[2]) - 1]} {parts[1]}" if parts else day

    @action
    def write_recap(self, day: str) -> None:
        entries = self.store.all(journal.LOG).values()
        steps = recap(each for each in entries if each.time.startswith(day))
        text = "\n\n".join([self.in_words(day), *steps])
        self.context.remember(Recap(day, text, journal.count(self.store)))
        self.context.effects.focus = "[data-shell=copy]"

    @action
    def close_recap(self) -> None:
        self.context.forget(Recap)

    @action
    def turn(self, pages: int) -> None:
        self.context.remember(Depth(max(pages, 0), journal.count(self.store)))
        self.context.effects.focus = ".day"
