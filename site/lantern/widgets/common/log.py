from dataclasses import dataclass
from itertools import groupby

from lantern.widgets.core import journal
from lantern.widgets.core.widget import Widget, action

PAGE = 30


@dataclass(frozen=True)
class Depth:
    """How far back the reader has paged, and the newest entry at the time."""

    pages: int
    newest: int


@dataclass
class Log(Widget):
    """Everything that has happened on this device, newest first, with a way to undo each change."""

    @property
    def depth(self) -> int:
        depth = self.play.memo(Depth)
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

    @action
    def turn(self, pages: int) -> None:
        self.play.remember(Depth(max(pages, 0), journal.count(self.store)))
        self.play.effects["focus"] = ".day"


WIDGET = Log
