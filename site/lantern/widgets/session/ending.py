"""The end of an evening: what is owed, a note, a recap for the group, and the backup."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Generic

from lantern.widgets.core import journal
from lantern.widgets.core.forms import Prose
from lantern.widgets.core.memos import memo
from lantern.widgets.core.widget import action
from lantern.widgets.session.base import SessionWidget
from lantern.widgets.session.records import EVENINGS, PAST, Evening, PastSession
from lantern.widgets.session.standings import fates
from lantern.widgets.table.characters import Who
from lantern.widgets.table.retakes import Rules
from pyrules import RulesError
from pyrules.events import Event, Outcome
from pyrules.wording import listed

MOST_LISTED = 30
# An evening's finds are looked for in no more of the log than this.
MOST_ENTRIES = 1_000
HANDED_OUT = "handouts#sending"


@dataclass(frozen=True)
class Debt(Generic[Who]):
    """Something that the rules give a character as a session ends."""

    label: str
    note: str
    pay: Callable[[], Outcome[Who]]


@memo("ending")
@dataclass(frozen=True)
class Ending:
    """`found` is what the log says was found, as a start for the recap."""

    found: str = ""


@dataclass
class EndingWidget(SessionWidget[Who, Rules]):
    # The sections that explain an event which reveals something to the table.
    revealing: ClassVar[tuple[str, ...]] = (HANDED_OUT,)

    @property
    def homework(self) -> str:
        """What those who play on their own phones must do for themselves."""
        return ""

    @property
    def madness(self) -> str:
        """What the recap calls harm to a mind."""
        return "Went mad"

    def debts(self, who: Who) -> dict[str, Debt[Who]]:
        return {}

    @property
    def ending(self) -> Ending | None:
        return self.context.memo(Ending)

    @property
    def evening(self) -> Evening:
        return self.store.get(EVENINGS, self.game.id) or Evening()

    @property
    def sessions(self) -> list[PastSession]:
        return self.past(MOST_LISTED)

    @property
    def number(self) -> int:
        return next((each.number + 1 for each in self.past(1)), 1)

    @property
    def living(self) -> dict[str, Who]:
        party = self.seats.party(self.store)
        return {id: who for id, who in party.items() if not self.standing(who).dead}

    @property
    def stand_ins(self) -> list[str]:
        return [who.name for who in self.living.values() if who.stand_in]

    def unpaid(self, id: str, who: Who) -> dict[str, Debt[Who]]:
        debts, settled = {} if who.stand_in else self.debts(who), self.evening.settled
        return {name: debt for name, debt in debts.items() if f"{id} {name}" not in settled}

    @property
    def fates(self) -> list[str]:
        befallen = fates(self.evening, self.standings, self.last_standings, self.madness)
        return list(befallen) or ["Nobody is the worse for it."]

    @action
    def begin(self) -> None:
        self.dismiss()
        self.context.remember(Ending("; ".join(dict.fromkeys(self._finds()))))

    @action
    def discard(self) -> None:
        self.context.forget(Ending)

    @action
    def pay(self, id: str, debt: str) -> None:
        who, evening = self.seats.need(self.store, id), self.evening
        if debt not in self.unpaid(id, who):
            raise RulesError("That has already been rolled.")
        self.context.who = who.name
        self.seats.write_back(self.store, {id: self.context.apply(self.debts(who)[debt].pay())})
        settled = (*evening.settled, f"{id} {debt}")
        self.store.put(EVENINGS, self.game.id, replace(evening, settled=settled))

    @action
    def end(self, found: Annotated[str, 5_000] = "", note: Prose = "") -> None:
        if self.ending is None:
            raise RulesError("That session has already ended.")
        number, context = self.number, self.context
        recap = "\n".join(self._recap(found))
        entry = journal.count(self.store)
        past = PastSession(number, context.now, recap, note.strip(), entry, self.standings)
        self.store.put(PAST, f"{self.game.id}-{number:05}", past)
        self.store.delete(EVENINGS, self.game.id)
        context.forget(Ending)
        context.tell(Event(f"Session {number} is over"))
        context.effects.focus = "[data-shell=copy]"

    def _recap(self, found: str) -> Iterator[str]:
        yield f"Session {self.number}. It is now {self.moment}."
        if present := [who.name for who in self.seats.party(self.store).values()]:
            yield f"At the table: {listed(present)}."
        yield from self.fates
        if found:
            yield f"Found: {found}"
        if self.stand_ins and self.homework:
            yield f"Before next time: {self.homework}"

    def _finds(self) -> Iterator[str]:
        last = next((each.last_entry for each in self.past(1)), 0)
        ended = next((each.ended for each in self.past(1)), "")
        for entry in reversed(journal.newest(self.store, MOST_ENTRIES)):
            # A restored entry has a number of its own, so only its time places it.
            is_tonight = entry.time > ended or (entry.time == ended and entry.number > last)
            for event in entry.events if is_tonight and not entry.undone else ():
                if event.rule in self.revealing and event.audience == "table":
                    yield event.title
