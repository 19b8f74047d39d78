"""Orders on their way in. Only the next is ever taken, in one commit with the count of them."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from lantern.widgets.core import journal
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT
from lantern.widgets.core.widget import Part, Widget, action
from lantern.widgets.live import shifts
from lantern.widgets.live.letter import Numbered
from lantern.widgets.live.records import (
    INBOX,
    LANDED,
    NEWS,
    OWN_SHIFTS,
    Inbox,
    Landed,
    News,
    OwnShifts,
    Shift,
)
from lantern.widgets.live.rules import Origin, load_named
from lantern.widgets.live.table import OpenTable, need_table, open_table
from lantern.widgets.live.trial import keep, trial
from lantern.widgets.table.options import table_options
from pyrules import RulesError, plain
from pyrules.dice import Fair, NeedsAnswer, NeedsDice
from pyrules.events import Event, Order

_MOST_NEWS = 3
_MOST_CORRECTIONS = 10
_AS_IT_WAS = "Your sheet is as it was."
_FAILURES = (RulesError, ArithmeticError, LookupError, ValueError)


class Waiting(NamedTuple):
    """An order that needs a tap. `doubt` is what the player has done that may be the same thing."""

    number: int
    title: str
    detail: str
    doubt: str


def read_order(live: OpenTable, sent: Numbered) -> Order | None:
    """None for one that this version does not know, which is never acknowledged."""
    try:
        kinds = live.rules.upward if live.is_host else live.rules.orders
        return load_named(kinds, sent.kind, json.loads(sent.terms))
    except (ValueError, RecursionError, plain.Malformed):
        return None


def land_all(live: OpenTable, key: str) -> None:
    """Carry out the orders from one device, as far as the first that needs a tap."""
    due = live.orders_from(key) if live.understands(key) else []
    taken_back = {each.takes_back for each in due}
    for sent in due:
        order = read_order(live, sent)
        if order is None:
            return
        if sent.number in taken_back:
            _count(live, key, sent, Landed())
        elif (order.asks_first and not sent.takes_back) or _doubts(live, sent, order):
            return
        else:
            try:
                _land(live, key, sent, order)
            except (NeedsDice, NeedsAnswer):
                return


def _land(live: OpenTable, key: str, sent: Numbered, order: Order) -> None:
    tried, landed = trial(live.context), Landed()
    here = OpenTable(tried, live.table)
    try:
        if live.is_host:
            landed = _carry_up(here, key, sent, order)
        elif sent.takes_back:
            _take_back(here, sent, order)
        else:
            landed = _carry_out(here, sent, order)
    except _FAILURES as failure:
        # It would fail for ever, and every later order would wait behind it.
        cause = str(failure) if isinstance(failure, RulesError) else "Its values cannot be."
        ask_to_correct(live, Event(f"Not done: {order.words()[0]}", cause, tone="bad"))
    else:
        keep(tried, live.context)
    _count(live, key, sent, landed)


def _count(live: OpenTable, key: str, sent: Numbered, landed: Landed) -> None:
    live.store.put(INBOX, key, Inbox(sent.number))
    # Written unread: the count has already settled that these keys are ours.
    live.store.writes[LANDED.key(f"{key}-{sent.number}")] = LANDED.encode(landed)
    if sent.number > journal.UNDO_DEPTH:
        live.store.writes[LANDED.key(f"{key}-{sent.number - journal.UNDO_DEPTH}")] = None


def _carry_up(live: OpenTable, key: str, sent: Numbered, order: Order) -> Landed:
    context, carry_up = live.context, live.rules.carry_up
    earlier = live.store.get(LANDED, f"{key}-{sent.takes_back}") if sent.takes_back else None
    if carry_up is None or (sent.takes_back and not (earlier and earlier.fate == "done")):
        return Landed()
    carry_up(context, order, Origin(sent.who, sent.time, bool(sent.takes_back)))
    # It is the player's to undo, so it has no Undo here.
    if context.events:
        journal.add(context, live.name_of(key), context.events)
    return Landed("done")


def _carry_out(live: OpenTable, sent: Numbered, order: Order) -> Landed:
    context, record = live.context, live.seats.players.record
    who = live.store.need(record, sent.who)
    after = context.apply(_outcome(live, context, who, order))
    live.store.put(record, sent.who, after)
    if not context.events:
        context.tell(Event(*order.words()))
    context.who = f"{who.name}, from the {live.referee}"
    journal.record(context)
    _tell(live, [each for each in context.events if each.weight != "working"])
    return Landed("done", journal.count(live.store), shifts.between(who, after))


def _take_back(live: OpenTable, sent: Numbered, order: Order) -> None:
    store, record = live.store, live.seats.players.record
    landed = store.get(LANDED, f"{live.host}-{sent.takes_back}")
    title = f"The {live.referee} took back “{order.words()[0]}”"
    if landed is None or landed.fate == "entered by hand":
        ask_to_correct(live, Event(title, "Put your sheet right by hand.", tone="bad"))
        return
    entry = journal.find(store, landed.entry) if landed.fate == "done" else None
    if entry is None or entry.undone:
        return
    who = store.need(record, sent.who)
    if (before := shifts.undone(who, landed.shifts)) is None:
        text = (
            "Your sheet has changed since, so put it right by hand. "
            f"This is what it changed: {shifts.in_words(landed.shifts)}."
        )
        ask_to_correct(live, Event(title, text, tone="bad"))
        return
    store.put(record, sent.who, before)
    journal.strike_out(store, landed.entry)
    journal.add(live.context, who.name, [Event(title)])
    _tell(live, [Event(title, _AS_IT_WAS)], in_place_of=entry.events)


def _outcome(live: OpenTable, context: TapContext, who: Any, order: Order) -> Any:
    rules_of = live.rules.rules_of
    rules = rules_of(context) if rules_of else table_options(context, live.game)
    return live.rules.carry_out(context.dice, who, order, rules)


def _doubts(live: OpenTable, sent: Numbered, order: Order) -> list[Shift]:
    """What the player has done, unknown to the order's sender, that is like what it would do."""
    if live.is_host or sent.takes_back or sent.who != live.table.character:
        return []
    latest = (live.store.get(OWN_SHIFTS, CURRENT) or OwnShifts()).latest
    own = [each for each in latest if each.entry > sent.basis]
    if not own or live.sheet is None:
        return []
    # At 0 HP a blow lowers nothing, so it is also tried on the sheet as its sender knew it.
    effects: list[Shift] = []
    for who in filter(None, (live.sheet, shifts.undone(live.sheet, own))):
        try:
            effects += shifts.between(
                who, _outcome(live, trial(live.context, Fair()), who, order)[0]
            )
        except (NeedsAnswer, *_FAILURES):
            continue
    return [each for each in own if any(shifts.resemble(each, other) for other in effects)]


def _tell(live: OpenTable, events: Sequence[Event], in_place_of: Sequence[Event] = ()) -> None:
    news = live.store.get(NEWS, CURRENT) or News()
    # Whatever lands now, the sheet is no longer as an earlier Undo left it.
    earlier = [each for each in news.landed if each not in in_place_of and each.text != _AS_IT_WAS]
    landed = (*earlier, *events)[-max(_MOST_NEWS, len(events)) :]
    live.store.put(NEWS, CURRENT, replace(news, landed=landed))
    live.context.effects.announce = " ".join(f"{each.title}." for each in events)


def ask_to_correct(live: OpenTable, event: Event) -> None:
    news = live.store.get(NEWS, CURRENT) or News()
    correct = (*news.correct, event)[-_MOST_CORRECTIONS:]
    live.store.put(NEWS, CURRENT, replace(news, correct=correct))
    journal.add(live.context, "", [event])
    live.context.effects.announce = f"{event.title}. {event.text}"


class Landing(Part[Widget]):
    """Shows a player what has landed on their sheet, and the order that waits for them."""

    @property
    def news(self) -> News:
        return self.store.get(NEWS, CURRENT) or News()

    @cached_property
    def waiting(self) -> Waiting | None:
        live = open_table(self.context)
        if live is None or live.is_host or not live.understands(live.host):
            return None
        for sent in live.orders_from(live.host)[:1]:
            if order := read_order(live, sent):
                doubt = shifts.in_words(shifts.joined(_doubts(live, sent, order)))
                return Waiting(sent.number, *order.words(), doubt)
        return None

    @property
    def has_news(self) -> bool:
        return bool(self.waiting or self.news.landed or self.news.correct)

    @action
    def apply(self, number: int) -> None:
        live, sent, order = self._next(number)
        _land(live, live.host, sent, order)
        land_all(live, live.host)

    @action
    def skip(self, number: int) -> None:
        live, sent, _ = self._next(number)
        _count(live, live.host, sent, Landed("entered by hand"))
        land_all(live, live.host)

    @action
    def clear(self) -> None:
        self.store.delete(NEWS, CURRENT)

    def _next(self, number: int) -> tuple[OpenTable, Numbered, Order]:
        live = need_table(self.context)
        for sent in live.orders_from(live.host)[:1]:
            if sent.number == number and (order := read_order(live, sent)):
                return live, sent, order
        raise RulesError("That has already been dealt with.")
