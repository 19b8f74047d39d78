"""This device's letter, written afresh from its records."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from lantern.widgets.core.store import CURRENT, Unreadable
from lantern.widgets.live import asking, settings, taking
from lantern.widgets.live.courier import Courier
from lantern.widgets.live.letter import (
    MOST_BYTES,
    PROTOCOL,
    Knock,
    Numbered,
    Rolls,
    ToGuest,
    ToHost,
    ToOthers,
    ToTable,
    as_json,
    size,
)
from lantern.widgets.live.questions import REPLY
from lantern.widgets.live.records import FROM_GUEST, OWN_SHIFTS, ROLLS, OwnShifts
from lantern.widgets.live.rules import BoardView
from lantern.widgets.live.table import OpenTable
from lantern.widgets.sharing.secrecy import dump_public

# The rest follow as these are acknowledged.
MOST_ORDERS = 10
# So many of those who were last sent away are told so.
_MOST_TOLD = 4
# The only private part that has no common one.
SENT_AWAY = {"sent_away": True}


class Parts(NamedTuple):
    """A reader with nothing private has None."""

    common: ToTable | ToOthers
    private: dict[str, ToGuest | ToHost | None]


def letter(live: OpenTable) -> dict[str, Any]:
    """As the shell seals it. The oldest rolls make way, if it would be too big."""
    common, private = _hosts(live) if live.is_host else _guests(live)
    outside = _sent_away(live)
    written: dict[str, Any] = {
        "common": dump_public(common),
        "private": {key: dump_public(each) if each else {} for key, each in private.items()},
        "outside": outside,
        "last": live.table.ending,
    }
    written["private"] |= dict.fromkeys(outside, SENT_AWAY)
    rolls = written["common"].get("rolls", {}).get("latest", [])
    excess = size(as_json(written)) - MOST_BYTES
    while excess > 0 and rolls:
        excess -= size(as_json(rolls.pop(0)))
    return written


def _sent_away(live: OpenTable) -> list[str]:
    table = live.table
    knocking = live.store.all(FROM_GUEST) if table.ending else {}
    return [*table.gone[-_MOST_TOLD:], *(key for key in knocking if key not in table.seats)]


def _hosts(live: OpenTable) -> Parts:
    table = live.table
    common = ToTable(
        PROTOCOL,
        table.invitation.title,
        table.seats,
        settings.held(live.store, live.game),
        _rolls(live),
        closed=table.ending,
        boards=_boards(live),
    )
    return Parts(common, {key: _to_guest(live, key) for key in table.seats})


def _to_guest(live: OpenTable, key: str) -> ToGuest:
    courier = Courier(live.context, live.table)
    return ToGuest(
        _orders(live, key),
        live.applied(key),
        asking.asked_of(live, key),
        asking.used_from(live, key),
        courier.due(key),
        courier.withdrawn(key),
    )


def _boards(live: OpenTable) -> tuple[BoardView, ...]:
    boards = []
    for view in live.rules.views if live.game.live and live.table.seats else ():
        # Its own page says what is wrong with it, and the rest of the letter must still go.
        with suppress(Unreadable):
            boards.append(view(live.context))
    return tuple(filter(None, boards))


def _guests(live: OpenTable) -> Parts:
    table = live.table
    private: dict[str, ToGuest | ToHost | None] = {
        key: None for key in table.seats if key != table.me
    }
    private[live.host] = _to_host(live)
    return Parts(ToOthers(PROTOCOL, _rolls(live), left=table.ending), private)


def _to_host(live: OpenTable) -> ToHost:
    table, seats = live.table, live.seats
    private = ToHost(
        Knock(table.name, table.invitation.token),
        revision=(live.store.get(OWN_SHIFTS, CURRENT) or OwnShifts()).revision,
        orders=_orders(live, live.host),
        applied=live.applied(live.host),
        reply=live.store.get(REPLY, CURRENT),
        receipts=taking.receipts(live.store),
    )
    if live.sheet is None:
        return private
    data = dump_public(seats.stand_in(live.sheet, ""))
    record = as_json({"format": seats.stand_ins.format, "data": data})
    return replace(private, character=table.character, stand_in=record)


def _orders(live: OpenTable, key: str) -> tuple[Numbered, ...]:
    return live.outbox(key).pending[:MOST_ORDERS]


def _rolls(live: OpenTable) -> Rolls:
    return live.store.get(ROLLS, CURRENT) or Rolls()
