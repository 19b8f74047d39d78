"""A letter that has come. The shell has checked who signed it, and this judges what they may say."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from lantern.widgets.core import journal
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT
from lantern.widgets.live import asking, landing, rolls, seating, sending, settings, taking
from lantern.widgets.live.courier import Courier
from lantern.widgets.live.letter import (
    LONGEST_NAME,
    MOST_BYTES,
    MOST_SEATS,
    PROTOCOL,
    Knock,
    Rolls,
    ToGuest,
    ToHost,
    ToOthers,
    ToTable,
    size,
)
from lantern.widgets.live.records import (
    FAREWELL,
    FAULT,
    FROM_GUEST,
    FROM_HOST,
    HEARD,
    FromGuest,
    FromHost,
    Heard,
    Note,
)
from lantern.widgets.live.table import OpenTable, clear_table, open_table
from lantern.widgets.live.trial import keep, trial
from lantern.widgets.live.writing import MOST_ORDERS
from lantern.widgets.sharing.possible import LARGEST
from pyrules import RulesError, plain
from pyrules.events import Event

KEY = re.compile(r"[0-9a-f]{64}")
_MOST_KNOCKS = 12


class Arrival(NamedTuple):
    """`sent` is in seconds since 1970. A part that this device may not read is empty."""

    sender: str
    sent: int
    common: str
    private: str


def receive(live: OpenTable, arrival: Arrival) -> None:
    """Keep what a letter says. A bad one changes nothing, but for a note if we know its sender."""
    sender, table = arrival.sender, live.table
    is_known = sender == live.host or sender in table.seats
    may_knock = live.is_host and KEY.fullmatch(sender) and sender not in table.gone
    if table.ending or sender == table.me or not (is_known or may_knock):
        return
    heard = live.store.get(HEARD, sender)
    if heard and (arrival.sent < heard.sent or (arrival.sent == heard.sent and heard.understood)):
        return
    tried = trial(live.context)
    try:
        _read(OpenTable(tried, table), arrival)
    except RulesError as fault:
        if is_known:
            live.store.put(FAULT, sender, Note(str(fault)))
    else:
        keep(tried, live.context)
        live.store.delete(FAULT, sender)


def catch_up(context: TapContext) -> None:
    """Take the stand-ins and the orders that have come. Not while a step waits at a prompt."""
    live = open_table(context)
    if live is None or live.table.ending or asking.is_waiting(context):
        return
    for key in live.partners:
        landing.land_all(live, key)
        if live.is_host:
            seating.follow(live, key)


def _read(live: OpenTable, arrival: Arrival) -> None:
    if size(arrival.common + arrival.private) > MOST_BYTES:
        raise RulesError(f"It is over {MOST_BYTES // 1000} kB.")
    sender = arrival.sender
    if sender == live.host and not arrival.common:
        if live.is_admitted or arrival.private:
            _part(live, f"The {live.referee} has not kept a seat for you at that table.")
        return
    common, private = _parsed(arrival.common), _parsed(arrival.private or "{}")
    protocol = common.get("protocol")
    if type(protocol) is not int or not 0 < protocol < 10_000:
        raise RulesError("It does not say which version wrote it.")
    live.store.put(HEARD, sender, Heard(arrival.sent, protocol, protocol == PROTOCOL))
    if protocol != PROTOCOL:
        if live.is_host and sender not in live.table.seats:
            _from_stranger(live, sender, ToHost(plain.load(Knock, private.get("knock"))))
    elif sender == live.host:
        _from_host(live, plain.load(ToTable, common), plain.load(ToGuest, private))
    elif live.is_host:
        _from_guest(live, sender, plain.load(ToOthers, common), plain.load(ToHost, private))
    else:
        _log(live, sender, plain.load(ToOthers, common).rolls)


def _from_host(live: OpenTable, common: ToTable, private: ToGuest) -> None:
    if len(common.seats) > MOST_SEATS or not all(map(KEY.fullmatch, common.seats)):
        raise RulesError("Its list of seats cannot be.")
    for name in (common.title, *(seat.name for seat in common.seats.values())):
        _check_name(name)
    settings.check(live, common.settings)
    _check_orders(live, live.host, private)
    for key in live.table.seats.keys() - common.seats.keys():
        seating.forget_guest(live, key)
    live.change(seats=common.seats, invitation=replace(live.table.invitation, title=common.title))
    live.store.put(FROM_HOST, CURRENT, FromHost(replace(common, rolls=Rolls()), private))
    settings.follow(live, common.settings)
    sending.acknowledge(live, live.host, private.applied)
    _log(live, live.host, common.rolls)
    asking.follow(live, private)
    _take_deliveries(live, private)
    if common.closed:
        _part(live, f"The {live.referee} has closed the table.")


def _take_deliveries(live: OpenTable, private: ToGuest) -> None:
    taking.take(live.context, private.deliveries)
    for delivery in taking.withdraw(live.store, private.withdrawn):
        title = f"The {live.referee} took back “{delivery.title}”"
        text = "That time has passed on your sheet. Undo it in your log."
        landing.ask_to_correct(live, Event(title, text, tone="bad"))


def _from_guest(live: OpenTable, key: str, common: ToOthers, private: ToHost) -> None:
    _check_name(private.knock.name)
    seating.claimed(live, private)
    if key not in live.table.seats:
        _from_stranger(live, key, private)
    else:
        seating.check_claim(live, key, private.character)
        _check_orders(live, key, private)
        live.store.put(FROM_GUEST, key, FromGuest(private, fresh=True))
        sending.acknowledge(live, key, private.applied)
        _log(live, key, common.rolls)
        Courier(live.context, live.table).note(key, private.receipts)
    if common.left:
        if key in live.table.seats:
            landing.land_all(live, key)
            seating.follow(live, key)
            journal.add(live.context, "", [Event(f"{live.name_of(key)} has left the table")])
        seating.dismiss(live, key)


def _from_stranger(live: OpenTable, key: str, private: ToHost) -> None:
    _check_name(private.knock.name)
    knocks = live.store.all(FROM_GUEST).keys() - live.table.seats.keys()
    is_invited = private.knock.token == live.table.invitation.token and len(knocks) < _MOST_KNOCKS
    if not (is_invited or key in knocks):
        raise RulesError("They were not invited.")
    live.store.put(FROM_GUEST, key, FromGuest(private))
    if key not in knocks:
        live.context.effects.announce = f"{private.knock.name} asks to join."


def _part(live: OpenTable, farewell: str) -> None:
    """The table is over for this guest. What could not land stays in their log."""
    landing.land_all(live, live.host)
    orders = (landing.read_order(live, each) for each in live.orders_from(live.host))
    owed = [
        Event(f"Not on your sheet: {each.words()[0]}", each.words()[1]) for each in orders if each
    ]
    journal.add(live.context, "", [Event(farewell.removesuffix(".")), *owed])
    live.context.effects.announce = farewell
    clear_table(live.store)
    words = " ".join([farewell, *(f"{each.title}." for each in owed)])
    live.store.put(FAREWELL, CURRENT, Note(words))


def _log(live: OpenTable, key: str, shared: Rolls) -> None:
    rolls.check(shared)
    rolls.log(live, key, shared)


def _check_orders(live: OpenTable, key: str, private: ToGuest | ToHost) -> None:
    if private.applied > live.outbox(key).issued:
        raise RulesError("It acknowledges orders that were never sent.")
    if len(private.orders) > MOST_ORDERS:
        raise RulesError("It holds too many orders.")
    for order in private.orders:
        if order.takes_back >= order.number or not seating.is_id(order.who):
            raise RulesError("It holds an order that cannot be.")
        _parsed(order.terms, _possible)
        if live.is_host:
            seating.check_claim(live, key, order.who)


def _possible(digits: str) -> int:
    if abs(number := int(digits)) > LARGEST:
        raise RulesError("It holds an order with an impossible number.")
    return number


def _check_name(name: str) -> None:
    if not 0 < len(name.strip()) <= len(name) <= LONGEST_NAME:
        raise RulesError("A name in it is empty, or too long.")


def _parsed(text: str, number: Callable[[str], int] = int) -> dict[str, Any]:
    try:
        data = json.loads(text, parse_int=number)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise RulesError("It is damaged.")
    return data
