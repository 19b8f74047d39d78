"""The open table, as one tap sees it."""

from dataclasses import replace
from typing import Any

from lantern.widgets.catalog import GAMES
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, LIVE, Store
from lantern.widgets.live.letter import Numbered, ToGuest, ToHost
from lantern.widgets.live.records import (
    FAREWELL,
    FAULT,
    FROM_GUEST,
    FROM_HOST,
    HEARD,
    INBOX,
    LOGGED,
    OPEN,
    OUTBOX,
    SETTINGS,
    TABLE,
    Inbox,
    Outbox,
    Settings,
    Table,
)
from lantern.widgets.live.rules import LiveRules
from lantern.widgets.table.seats import Seats
from pyrules import RulesError

_EVERY_RECORD = 99_999


class OpenTable:
    def __init__(self, context: TapContext, table: Table) -> None:
        self.context, self.store = context, context.store
        self.table = table
        self.host = table.invitation.host
        self.is_host = table.me == self.host
        self.game = GAMES[table.invitation.game]

    @property
    def seats(self) -> Seats[Any]:
        return self.game.records.load().seats

    @property
    def rules(self) -> LiveRules[Any, Any]:
        if self.game.live is None:
            raise RulesError(f"{self.game.title} cannot be played at a live table.")
        return self.game.live.load()

    @property
    def referee(self) -> str:
        """What this game calls its game master."""
        return self.seats.players.referee

    @property
    def is_admitted(self) -> bool:
        return self.is_host or self.table.me in self.table.seats

    @property
    def partners(self) -> list[str]:
        """The devices with which this one exchanges orders."""
        if self.is_host:
            return list(self.table.seats)
        return [self.host] if self.is_admitted else []

    @property
    def sheet(self) -> Any:
        """The character whom this guest plays, if they have one."""
        id = self.table.character
        return self.store.readable(self.seats.players.record, id) if id else None

    def read_ahead(self) -> None:
        """Ask in one trip for what any sender's letter needs. The shell then sends it unasked."""
        kinds: list[Any] = [HEARD, FAULT, LOGGED, FROM_GUEST, OUTBOX, INBOX]
        queries = [kind.key("") for kind in kinds]
        if self.is_host:
            homes = [self.seats.stand_ins, *(kind.record for kind in self.seats.others)]
            ids = [each.character for each in self.table.seats.values() if each.character]
            queries += [home.key(id) for home in homes for id in ids]
        self.store.fetch(queries)
        self.store.queries |= dict.fromkeys(queries)

    def change(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)
        self.store.put(TABLE, OPEN, self.table)

    def name_of(self, key: str) -> str:
        return self.referee if key == self.host else self.table.seats[key].name

    def seat_of(self, character: str) -> str:
        """The key of whoever plays this character, or ""."""
        seats = self.table.seats.items()
        return next((key for key, seat in seats if character and seat.character == character), "")

    def understands(self, key: str) -> bool:
        heard = self.store.get(HEARD, key)
        return heard is None or heard.understood

    def private_from(self, key: str) -> ToGuest | ToHost | None:
        if self.is_host:
            from_guest = self.store.get(FROM_GUEST, key)
            return from_guest.private if from_guest else None
        from_host = self.store.get(FROM_HOST, CURRENT)
        return from_host.private if from_host else None

    def outbox(self, key: str) -> Outbox:
        return self.store.get(OUTBOX, key) or Outbox()

    def applied(self, key: str) -> int:
        return (self.store.get(INBOX, key) or Inbox()).applied

    def orders_from(self, key: str) -> list[Numbered]:
        """Those that have come and have not been carried out, with no gap before or among them."""
        private, applied = self.private_from(key), self.applied(key)
        by_number = {each.number: each for each in private.orders} if private else {}
        due: list[Numbered] = []
        while order := by_number.get(applied + len(due) + 1):
            due.append(order)
        return due


def clear_table(store: Store) -> None:
    """Drop all that is kept of a table. A guest has their own options and date back."""
    for key, text in (store.get(SETTINGS, CURRENT) or Settings()).records.items():
        store.write(key, text)
    for key in (*store.texts(LIVE, _EVERY_RECORD), *store.texts(FAULT.key(""))):
        store.write(key, None)
    store.delete(FAREWELL, CURRENT)


def open_table(context: TapContext) -> OpenTable | None:
    table = context.store.get(TABLE, OPEN)
    return OpenTable(context, table) if table else None


def need_table(context: TapContext) -> OpenTable:
    if (live := open_table(context)) is None:
        raise RulesError("That table is no longer open.")
    return live
