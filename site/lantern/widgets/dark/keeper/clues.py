from dataclasses import dataclass
from typing import Annotated, Literal

from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.dark.base import KeeperWidget
from lantern.widgets.dark.records import CLUES
from pyrules.dark import discovery
from pyrules.dark.discovery import Clue
from pyrules.events import Event

Finding = Annotated[str, 4_000]


@memo("extra owed")
@dataclass(frozen=True)
class ExtraOwed:
    best: int
    revealed: Event


@dataclass
class Revealing(KeeperWidget):
    """Reads out a clue, and offers the extra that a 5 or a 6 is owed."""

    extras = discovery.EXTRAS

    @property
    def owed(self) -> ExtraOwed | None:
        return self.offered(ExtraOwed)

    def read_out(self, clue: Clue, best: int) -> None:
        revealed = discovery.reveal(clue, best)
        self.context.tell(revealed)
        if best in self.extras:
            self.context.offer(ExtraOwed(best, revealed))

    @action
    def extra(self, best: Literal[5, 6], name: str = "") -> None:
        if self.owed and self.owed.best == best:
            self.context.tell(self.owed.revealed)  # Again, so that both can be read out together.
        self.context.tell(discovery.extra_event(discovery.pick(self.dice, self.extras[best], name)))


@dataclass
class Clues(Revealing):
    """The Keeper's clues, each in six grades. With `worked`, only the handbook's own example."""

    worked: bool = False

    ladder = discovery.LADDER
    example = discovery.WORKED_CLUE
    blank = Clue("", ())

    @property
    def clues(self) -> list[tuple[str, Clue]]:
        own = {} if self.worked else self.store.all(CLUES)
        return sorted(own.items(), key=lambda item: item[1].title.casefold())

    @action
    def reveal(self, id: str = "") -> None:
        clue = self.store.need(CLUES, id) if id else self.example
        self.read_out(clue, discovery.ask_best_die(self.dice, clue))

    @action
    def save(
        self, title: str, grades: tuple[Finding, ...], needed: Finding = "", id: str = ""
    ) -> None:
        clue = discovery.write_clue(title, grades, needed)
        if id:
            self.store.put(CLUES, id, clue)
        else:
            self.store.add(CLUES, clue)
        self.context.tell(Event("Clue saved", title))

    @action
    def delete(self, id: str) -> None:
        self.context.tell(Event("Clue deleted", self.store.need(CLUES, id).title))
        self.store.delete(CLUES, id)
