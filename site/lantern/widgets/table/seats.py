"""Who can sit at a board, where each of them is stored, and how what befalls them is written back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Generic

from lantern.widgets.core.store import NeedsRecords, RecordType, Store
from lantern.widgets.table.characters import SAMPLE_ID, CharacterKind, Who, by_name
from pyrules import RulesError
from pyrules.tables import Span

# More of a kind than this are read only when the reader asks for them.
SHORT = 12
# As it is typed in for a stand-in.
MaxHp = Annotated[int, Span(1, 999)] | None


@dataclass(frozen=True)
class Attendance:
    """Those who are away are listed, and not those who have come, so that a newcomer is in."""

    away: tuple[str, ...] = ()


# Stored under the id of its game.
ATTENDANCE = RecordType("attendance", Attendance, "list of who is away", expendable=True)
RECORDS: dict[str, RecordType[Any]] = {ATTENDANCE.name: ATTENDANCE}


@dataclass(frozen=True)
class Shortlist(Generic[Who]):
    people: dict[str, Who]
    has_more: bool = False


def shortlist(store: Store, record: RecordType[Who], in_full: bool) -> Shortlist[Who]:
    """Everybody of a kind, or nobody if they are many: a list must not slow the taps that ignore it."""
    if in_full:
        return Shortlist(by_name(store.all(record)))
    if len(store.texts(record.key(""), SHORT + 1)) > SHORT:
        return Shortlist({}, has_more=True)
    return Shortlist(by_name(store.all(record, SHORT + 1)))


@dataclass(frozen=True)
class Seats(Generic[Who]):
    """A player's stand-in is stored under the id of their sheet, and gives way to it if both are here.

    `others` are the game master's own characters.
    """

    players: CharacterKind[Who]
    stand_ins: RecordType[Who]
    stand_in: Callable[[Who, str], Who]
    others: tuple[CharacterKind[Who], ...] = ()

    @property
    def kinds(self) -> tuple[CharacterKind[Who], ...]:
        return (self.players, *self.others)

    def everybody(self, store: Store) -> dict[str, Who]:
        """The players' characters, whether their sheets are here or not, in order of name."""
        return by_name(store.all(self.stand_ins) | store.all(self.players.record))

    def party(self, store: Store) -> dict[str, Who]:
        """Those of `everybody` who are at the table tonight."""
        away = self.away(store)
        return {id: who for id, who in self.everybody(store).items() if id not in away}

    def away(self, store: Store) -> tuple[str, ...]:
        return (store.get(ATTENDANCE, self.players.game.id) or Attendance()).away

    def party_or_sample(self, store: Store) -> dict[str, Who]:
        return self.party(store) or {SAMPLE_ID: self.need(store, SAMPLE_ID)}

    def to_pick(self, store: Store, in_full: bool) -> Shortlist[Who]:
        """The party, and then the others. Those who are away tonight are only in the full list."""
        stand_ins, players, *others = lists = [
            shortlist(store, record, in_full)
            for record in (self.stand_ins, *(kind.record for kind in self.kinds))
        ]
        known = by_name(stand_ins.people | players.people)
        away = () if in_full else self.away(store)
        people = {id: who for id, who in known.items() if id not in away}
        has_more = len(people) < len(known) or any(each.has_more for each in lists)
        people |= by_name({id: who for each in others for id, who in each.people.items()})
        return Shortlist(people, has_more)

    def find(self, store: Store, id: str) -> Who | None:
        home = self._home(store, id)
        found = home and store.get(home, id)
        return found or (self.players.sample if id == SAMPLE_ID else None)

    def need(self, store: Store, id: str) -> Who:
        if (who := self.find(store, id)) is None:
            raise RulesError("They are no longer on this device.")
        return who

    def several(self, store: Store, ids: Iterable[str]) -> dict[str, Who]:
        """Those of `ids` who are on this device."""
        ids = list(ids)
        try:
            return {id: who for id in ids if (who := self.find(store, id))}
        except NeedsRecords:
            # Only now: a home that is never read is not sent unasked, and would cost every tap a trip.
            store.fetch(home.key(id) for id in ids for home in self._homes(id))
            raise

    def add_stand_in(self, store: Store, who: Who) -> str:
        """Keep somebody who has been typed in, so that every board can seat them. Gives their id."""
        return store.add(self.stand_ins, who)

    def write_back(self, store: Store, people: Mapping[str, Who]) -> None:
        """Store each person wherever they came from. One who is only on a board stays there."""
        for id, was in self.several(store, people).items():
            if people[id] != was:
                store.put(self._home(store, id) or self.players.practice, id, people[id])

    def copy(self, store: Store, id: str, who: Who, now: str) -> Who:
        """What a board keeps of somebody, to play on with should their record go."""
        home = self._home(store, id)
        if home is None and id != SAMPLE_ID:
            return who
        reduced: Any = self.stand_in(who, who.as_of or now)
        # Nobody else can roll for one of the game master's own.
        is_theirs = any(home is kind.record for kind in self.others)
        copy: Who = replace(reduced, stand_in=False, as_of="") if is_theirs else reduced
        return copy

    def _homes(self, id: str) -> list[RecordType[Who]]:
        if id == SAMPLE_ID:
            return [self.players.practice]
        return [*(kind.record for kind in self.kinds), self.stand_ins]

    def _home(self, store: Store, id: str) -> RecordType[Who] | None:
        return next((home for home in self._homes(id) if store.readable(home, id)), None)
