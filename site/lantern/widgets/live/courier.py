"""The game master's side of a delivery: sending it, and seeing what became of it."""

import base64
import json
import zlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT
from lantern.widgets.live.deliveries import (
    ALL_SENT,
    LONGEST_RECEIPT,
    MOST_AT_ONCE,
    MOST_KEPT,
    MOST_PARCELS,
    PACKED,
    PARCEL,
    AllSent,
    Delivery,
    Kind,
    Packed,
    Sent,
)
from lantern.widgets.live.records import OPEN, TABLE, Table
from pyrules import RulesError

# Next week's session does not want tonight's roll. Time that has passed is owed for good.
_AN_EVENING = timedelta(hours=12)
_LONGEST_TITLE = 120
_LONGEST_CONTENTS = 600


class Receipt(NamedTuple):
    """`words` is None until it has reached their phone, and then empty until they have dealt with it."""

    name: str
    words: str | None


def courier_at_table(context: TapContext, game: str = "") -> "Courier | None":
    """None unless this device is the game master's, at a table of that game with somebody seated."""
    table = context.store.readable(TABLE, OPEN)
    if table is None or table.me != table.invitation.host or table.ending or not table.seats:
        return None
    return Courier(context, table) if game in ("", table.invitation.game) else None


class Courier:
    def __init__(self, context: TapContext, table: Table) -> None:
        self.context, self.store = context, context.store
        self.seats = table.seats

    @property
    def names(self) -> dict[str, str]:
        """By the key of their seat."""
        return {key: seat.playing or seat.name for key, seat in self.seats.items()}

    @property
    def all_sent(self) -> tuple[Sent, ...]:
        return (self.store.get(ALL_SENT, CURRENT) or AllSent()).latest

    def seats_of(self, characters: Collection[str]) -> list[str]:
        return [key for key, seat in self.seats.items() if seat.character in characters]

    def left_out(self, sent: Sent) -> dict[str, str]:
        return {key: name for key, name in self.names.items() if key not in sent.to}

    def find(self, id: str) -> Sent | None:
        return next((each for each in self.all_sent if each.delivery.id == id), None)

    def send(
        self,
        kind: Kind,
        title: str,
        contents: str,
        to: Iterable[str],
        id: str = "",
        rests_on: str = "",
    ) -> str:
        """Gives its id. Sent again under the same id, it is still one delivery."""
        if len(contents) > _LONGEST_CONTENTS:
            raise RulesError("That is too long to send to the players' phones.")
        delivery = Delivery(id or self.store.new_id(), kind, title[:_LONGEST_TITLE], contents)
        if self.find(delivery.id) is None:
            self._keep(Sent(delivery, self.context.now, rests_on=rests_on))
        self.send_on(delivery.id, to)
        return delivery.id

    def pack(self, title: str, handout_id: str, data: object) -> None:
        """Get a handout ready, for nobody yet, unless it is ready already or is too big."""
        if self.packed(handout_id):
            return
        text = base64.b64encode(zlib.compress(json.dumps(data).encode(), 1)).decode()
        parcels = ceil(len(text) / PARCEL)
        if parcels > MOST_PARCELS:
            return
        delivery = Delivery(self.store.new_id(), "handout", title, handout_id, parcels)
        self._keep(Sent(delivery, self.context.now))
        self.store.put(PACKED, delivery.id, Packed(text))

    def packed(self, handout_id: str) -> str:
        """The id of this evening's delivery of a handout, or ""."""
        current = (each.delivery for each in self.all_sent if self._is_current(each))
        return next(
            (each.id for each in current if each.parcels and each.contents == handout_id), ""
        )

    def send_on(self, id: str, to: Iterable[str]) -> None:
        """Add to those whom it is for."""
        sent = self.find(id)
        if sent is None or (sent.delivery.parcels and not self._is_current(sent)):
            raise RulesError("That is no longer ready to send. Start again from its page.")
        more = [key for key in dict.fromkeys(to) if key in self.seats and key not in sent.to]
        self._keep(replace(sent, to=(*sent.to, *more)))

    def receipts(self, id: str) -> list[Receipt]:
        sent, names = self.find(id), self.names
        if sent is None:
            return []
        return [Receipt(names[key], sent.receipts.get(key)) for key in sent.to if key in names]

    def due(self, key: str) -> tuple[Delivery, ...]:
        """What this guest's phone has yet to acknowledge."""
        owed = (each for each in self.all_sent if key in self._waiting_for(each))
        return tuple(each.delivery for each in owed)[:MOST_AT_ONCE]

    def withdrawn(self, key: str) -> tuple[str, ...]:
        gone = (each for each in self.all_sent if key in each.to and not self._stands(each))
        return tuple(each.delivery.id for each in gone)[-MOST_AT_ONCE:]

    def note(self, key: str, receipts: Mapping[str, str]) -> None:
        """A guest speaks only for themselves, and only of what was sent to them."""
        for sent in self.all_sent:
            words = receipts.get(sent.delivery.id)
            if key in sent.to and words is not None and sent.receipts.get(key) != words:
                self._keep(replace(sent, receipts={**sent.receipts, key: words[:LONGEST_RECEIPT]}))

    @property
    def parcels(self) -> list[dict[str, object]]:
        """What the shell is to keep on the relays, and who may open each."""
        return [
            {"id": sent.delivery.id, "key": PACKED.key(sent.delivery.id), "readers": sent.to}
            for sent in self.all_sent
            if sent.delivery.parcels and self._waiting_for(sent)
        ]

    def _waiting_for(self, sent: Sent) -> list[str]:
        missing = [key for key in sent.to if key in self.seats and key not in sent.receipts]
        return missing if missing and self._is_current(sent) and self._stands(sent) else []

    def _is_current(self, sent: Sent) -> bool:
        age = datetime.fromisoformat(self.context.now) - datetime.fromisoformat(sent.time)
        return sent.delivery.kind == "time" or age < _AN_EVENING

    def _stands(self, sent: Sent) -> bool:
        return not sent.rests_on or self.store.text(sent.rests_on) is not None

    def _worth(self, sent: Sent) -> tuple[bool, bool]:
        is_awaited = bool(self._waiting_for(sent))
        return is_awaited, is_awaited and sent.delivery.kind != "request"

    def _keep(self, sent: Sent) -> None:
        """To make room, the oldest goes that nobody is waiting for, or else the oldest request."""
        by_id = {each.delivery.id: each for each in (*self.all_sent, sent)}
        stale = [each for each in by_id.values() if not self._is_current(each)]
        if len(by_id) > MOST_KEPT:
            older = list(by_id.values())[:-1]
            spare = min(older, key=self._worth)
            stale.append(by_id.pop(spare.delivery.id))
        # Written unread, as pictures are large.
        packed = (PACKED.key(each.delivery.id) for each in stale if each.delivery.parcels)
        self.store.writes |= dict.fromkeys(packed)
        self.store.put(ALL_SENT, CURRENT, AllSent(tuple(by_id.values())))
