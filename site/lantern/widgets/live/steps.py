"""What a live table makes of each step on this device, in the same commit as the step."""

from dataclasses import replace

from lantern.widgets.core import journal
from lantern.widgets.core.stamps import fields_of
from lantern.widgets.core.store import CURRENT, Store
from lantern.widgets.core.widget import Widget
from lantern.widgets.live import rolls, seating, sending, shifts
from lantern.widgets.live.letter import Roll
from lantern.widgets.live.records import NEWS, OPEN, OWN_SHIFTS, TABLE, OwnShifts
from lantern.widgets.live.table import OpenTable

_MOST_SHIFTS = 60


def follow_step(widget: Widget, typed: bool) -> None:
    """Called before the step is logged, or after an Undo."""
    context, store = widget.context, widget.store
    table = store.readable(TABLE, OPEN)
    if table is None or table.ending:
        return
    live = OpenTable(context, table)
    entry = journal.count(store) + bool(context.events)
    struck, restored = _struck_and_restored(store)

    roll = None
    if live.is_admitted and context.events and (events := rolls.public_events(live, widget)):
        roll = Roll(entry, context.who, tuple(events), typed)
    rolls.publish(live, roll, struck, restored)

    orders = sending.addressed(live, widget.subject)
    sending.issue(live, entry, orders, struck, restored)
    if live.is_host:
        context.events = [sending.as_sent(each, orders) for each in context.events]
        store.followed = [live.seats.stand_ins.key(each.character) for each in table.seats.values()]
        if struck:
            seating.follow_again(live)
    else:
        if live.seats.players.record.key(table.character) in store.writes:
            _note_own_shifts(live, entry, [] if context.events or restored else struck)
            _lapse_news(store)
        if live.sheet is None and (chosen := live.seats.players.chosen_id(store)):
            seating.play(live, chosen)


def _struck_and_restored(store: Store) -> tuple[list[int], list[int]]:
    """The entries that this tap has struck out, and those that it has brought back."""
    struck: list[int] = []
    restored: list[int] = []
    folder = journal.LOG.key("")
    for key, text in store.writes.items():
        number = key.removeprefix(folder)
        if text and number.isdecimal() and (was := store.held(key)):
            was_undone, is_undone = (fields_of(each).get("undone") for each in (was, text))
            if was_undone != is_undone:
                (struck if is_undone else restored).append(int(number))
    return struck, restored


def _note_own_shifts(live: OpenTable, entry: int, undone: list[int]) -> None:
    record, store = live.seats.players.record, live.store
    was = store.held(record.key(live.table.character))
    if not (was and live.sheet):
        return
    own = store.get(OWN_SHIFTS, CURRENT) or OwnShifts()
    latest = [each for each in own.latest if each.entry not in undone]
    # A slip that is undone leaves nothing to mistake for an order.
    if len(latest) == len(own.latest):
        made = shifts.between(record.decode(was), live.sheet, entry)
        latest += [each for each in made if each.path[0] not in record.prose]
    store.put(OWN_SHIFTS, CURRENT, OwnShifts(entry, tuple(latest[-_MOST_SHIFTS:])))


def _lapse_news(store: Store) -> None:
    """Once the sheet has moved on, "9 of 11 HP left" may no longer be true."""
    news = store.get(NEWS, CURRENT)
    if news and news.landed:
        store.put(NEWS, CURRENT, replace(news, landed=()))
