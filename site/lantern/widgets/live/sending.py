"""Orders on their way out. Each is numbered for its reader, and repeated until acknowledged."""

from collections.abc import Sequence
from dataclasses import replace

from lantern.widgets.core.journal import UNDO_DEPTH
from lantern.widgets.core.store import CURRENT
from lantern.widgets.live.letter import Numbered, as_json
from lantern.widgets.live.records import ISSUED, OUTBOX, Addressed, Issued
from lantern.widgets.live.rules import name_in
from lantern.widgets.live.table import OpenTable
from pyrules import plain
from pyrules.events import Event

_TELL = "Tell "


def addressed(live: OpenTable, subject: str) -> list[Addressed]:
    """The orders in this step's events that are for another device. `subject` is who took it."""
    found = []
    for event in live.context.events:
        if event.order is None:
            continue
        if live.is_host:
            who, to = event.concerns, live.seat_of(event.concerns)
            kind = name_in(live.rules.orders, event.order)
        else:
            who = event.concerns or subject
            to = live.host if live.seat_of(who) == live.table.me else ""
            kind = name_in(live.rules.upward, event.order)
        if to and kind:
            terms = as_json(plain.dump(event.order))
            found.append(Addressed(to, Numbered(0, who, kind, terms, live.context.now)))
    return found


def as_sent(event: Event, orders: Sequence[Addressed]) -> Event:
    """What would have been a chore for the game master is now only news."""
    if event.title.startswith(_TELL) and any(each.order.who == event.concerns for each in orders):
        return replace(event, title=f"Sent to {event.title.removeprefix(_TELL)}")
    return event


def issue(
    live: OpenTable,
    entry: int,
    orders: Sequence[Addressed],
    struck: Sequence[int],
    restored: Sequence[int],
) -> None:
    """Send the `orders` of a new `entry`, and again those of `restored` ones. Take back the `struck`."""
    if not (orders or struck or restored):
        return
    kept = (live.store.get(ISSUED, CURRENT) or Issued()).steps
    steps = {int(id): each for id, each in kept.items() if int(id) > entry - UNDO_DEPTH}
    going = [each for number in struck for each in steps.get(number, ())]
    coming = [(number, each) for number in restored for each in steps.pop(number, ())]
    coming += [(entry, each) for each in orders]
    for key in live.partners:
        old = [each.order for each in going if each.to == key]
        new = [(number, each.order) for number, each in coming if each.to == key]
        sent = _exchange(live, key, old, [order for _, order in new])
        for (number, _), order in zip(new, sent, strict=True):
            steps[number] = (*steps.get(number, ()), Addressed(key, order))
    live.store.put(ISSUED, CURRENT, Issued({str(number): each for number, each in steps.items()}))


def acknowledge(live: OpenTable, key: str, applied: int) -> None:
    outbox = live.outbox(key)
    pending = tuple(each for each in outbox.pending if each.number > applied)
    if pending != outbox.pending:
        live.store.put(OUTBOX, key, replace(outbox, pending=pending))


def _exchange(
    live: OpenTable, key: str, old: list[Numbered], new: list[Numbered]
) -> list[Numbered]:
    """Put `new` in the place of `old`, and give them as numbered."""
    # A retake that comes to the same thing must not make the player roll for it again.
    if list(map(_substance, old)) == list(map(_substance, new)):
        return old
    outbox = live.outbox(key)
    taken_back = [replace(each, takes_back=each.number) for each in reversed(old)]
    numbered = [
        replace(each, number=number, basis=outbox.basis)
        for number, each in enumerate([*taken_back, *new], outbox.issued + 1)
    ]
    issued, pending = outbox.issued + len(numbered), (*outbox.pending, *numbered)
    live.store.put(OUTBOX, key, replace(outbox, issued=issued, pending=pending))
    return numbered[len(old) :]


def _substance(order: Numbered) -> tuple[str, str, str]:
    return order.who, order.kind, order.terms
