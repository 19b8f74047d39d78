"""Moving or copying a character to another campaign."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.memos import memo
from lantern.widgets.core.store import RecordType, Store
from lantern.widgets.core.widget import Part, action
from lantern.widgets.table.characters import CharacterKind, by_name
from lantern.widgets.table.pictures import PORTRAITS
from lantern.widgets.table.records import Records
from pyrules import RulesError
from pyrules.events import Event

if TYPE_CHECKING:
    from lantern.widgets.campaigns.campaigns import Campaigns  # noqa: F401


@memo("moving")
@dataclass(frozen=True)
class Opened:
    """Listing the characters fetches every game, so it waits to be asked for."""

    is_open: bool = True


class Mover(NamedTuple):
    records: Records
    type: RecordType[Any]
    id: str
    name: str

    @property
    def kind(self) -> CharacterKind[Any] | None:
        """None for a stand-in."""
        return next((each for each in self.records.seats.kinds if each.record == self.type), None)

    @property
    def luggage(self) -> list[RecordType[Any]]:
        """Whatever else may be stored under their id."""
        return [PORTRAITS, self.records.seats.stand_ins, *self.records.others]


def take_out_of_bin(store: Store, kind: CharacterKind[Any], id: str, who: Any) -> None:
    """One id is never both in play and deleted, but a deleted copy that differs may be the later."""
    if deleted := store.readable(kind.bin, id):
        store.delete(kind.bin, id)
        if deleted != who:
            store.add(kind.bin, deleted)


class Moving(Part["Campaigns"]):
    @property
    def is_open(self) -> bool:
        return self.context.memo(Opened) is not None

    @cached_property
    def movers(self) -> dict[str, Mover]:
        """By key. A stand-in gives way to its sheet."""
        found: dict[str, Mover] = {}
        for game in self.context.site.games:
            records = GAMES[game].records.load()
            players, *others = (kind.record for kind in records.seats.kinds)
            sheets = self.store.all(players)
            for home in (players, records.seats.stand_ins, *others):
                for id, who in by_name(self.store.all(home)).items():
                    if home is players or id not in sheets:
                        found[home.key(id)] = Mover(records, home, id, who.name)
        return found

    @property
    def labels(self) -> dict[str, str]:
        return {key: f"{each.name} · {each.type.title}" for key, each in self.movers.items()}

    @action
    def open(self) -> None:
        self.context.remember(Opened())

    @action
    def send(self, who: str, to: str, as_copy: bool) -> None:
        listing, mover = self.widget.listing, self.movers.get(who)
        if mover is None:
            raise RulesError("They are no longer in this campaign.", "who")
        if to not in listing.others:
            raise RulesError("That campaign is no longer here.", "to")
        there, title = listing.records_to_change(to), listing.title(to)
        # A copy is somebody else from now on: a link from either must not update the other.
        id = self.store.new_id() if as_copy else mover.id
        if there.text(mover.type.key(id)):
            self.confirm(f"{mover.name} is in {title} already. Replace that one?", "Replace")
        self._carry(mover, there, id, as_copy)
        self.context.forget(Opened)
        self.context.tell(Event(f"{'Copied' if as_copy else 'Moved'} {mover.name} to {title}"))

    def _carry(self, mover: Mover, there: Store, id: str, as_copy: bool) -> None:
        who, types = self.store.need(mover.type, mover.id), [mover.type, *mover.luggage]
        self.store.fetch(each.key(mover.id) for each in types)
        there.fetch(each.key(id) for each in types)
        for each in types:
            if text := self.store.text(each.key(mover.id)):
                if there.text(each.key(id)) and there.readable(each, id) is None:
                    there.set_aside(each.key(id))
                there.write(each.key(id), text)
                if not as_copy:
                    self.store.delete(each, mover.id)
        if kind := mover.kind:
            take_out_of_bin(there, kind, id, who)
            if kind is mover.records.seats.players and not kind.chosen_id(there):
                kind.choose(there, id)
