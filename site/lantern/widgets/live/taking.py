"""A player's side of a delivery: each is taken once, and waits on the phone until it is dealt with."""

import base64
import json
import re
import zlib
from collections.abc import Collection, Sequence
from dataclasses import replace

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.store import CURRENT, Store
from lantern.widgets.live.deliveries import (
    LONGEST_RECEIPT,
    MOST_AT_ONCE,
    MOST_KEPT,
    TAKEN,
    Delivery,
    Kind,
    Taken,
)
from lantern.widgets.live.records import OPEN, TABLE
from lantern.widgets.session.receiving import read_passage
from lantern.widgets.session.records import PASSAGES, Passage
from lantern.widgets.table.sending import ANSWERED, Request
from pyrules import RulesError

_ID = re.compile(r"[0-9a-z]{1,64}")
_MOST_UNPACKED = 8 * 2**20
_DAMAGED = "Something that it delivers is damaged."


def taken(store: Store) -> Taken:
    return store.get(TAKEN, CURRENT) or Taken()


def take(context: TapContext, due: Sequence[Delivery]) -> None:
    """Take what is new. A handout is taken only once it is whole, which it may be already."""
    if len(due) > MOST_AT_ONCE or not all(_ID.fullmatch(each.id) for each in due):
        raise RulesError(_DAMAGED)
    for delivery in due:
        if delivery.kind == "time" and passage_in(delivery).id != delivery.id:
            raise RulesError(_DAMAGED)
        if delivery.kind != "handout" or _has_handout(context.store, delivery):
            _add(context.store, delivery)


def withdraw(store: Store, ids: Collection[str]) -> list[Delivery]:
    """Gives those that the player has dealt with already."""
    held = taken(store)
    gone = [each for each in held.latest if each.id in ids]
    if gone:
        kept = tuple(each for each in held.latest if each not in gone)
        store.put(TAKEN, CURRENT, replace(held, latest=kept))
    return [each for each in gone if receipt(store, each)]


def awaited(store: Store, due: Sequence[Delivery]) -> list[Delivery]:
    """The handouts whose parcels the shell is to fetch."""
    here = {each.id for each in taken(store).latest}
    return [each for each in due if each.kind == "handout" and each.id not in here]


def unpack(context: TapContext, delivery: Delivery, packed: str) -> None:
    """Keep a handout whose parcels have all come."""
    # Handouts are a wheel of their own, and so is what they need of prose.
    from lantern.widgets.handouts.handout import from_data
    from lantern.widgets.handouts.receiving import keep

    try:
        text = zlib.decompressobj().decompress(base64.b64decode(packed), _MOST_UNPACKED)
        data = json.loads(text)
    except (ValueError, RecursionError, zlib.error):
        data = None
    _add(context.store, replace(delivery, contents=keep(context, from_data(data))))


def waiting(store: Store, kind: Kind) -> list[Delivery]:
    """Those that have yet to be rolled, or passed."""
    return [each for each in taken(store).latest if each.kind == kind and not receipt(store, each)]


def next_request(store: Store, game: str) -> Request | None:
    due = waiting(store, "request") if _is_played(store, game) else []
    return Request(due[0].contents, due[0].id) if due else None


def passages(store: Store, game: str) -> list[Passage]:
    """All that have come, passed or not."""
    latest = taken(store).latest if _is_played(store, game) else ()
    return [passage_in(each) for each in latest if each.kind == "time"]


def receipts(store: Store) -> dict[str, str]:
    return {each.id: receipt(store, each) for each in taken(store).latest}


def receipt(store: Store, delivery: Delivery) -> str:
    """What the player has done about it, however it came to them. Empty while it waits."""
    if delivery.kind == "request":
        answered = store.all(ANSWERED).get(delivery.id)
        return answered.words[:LONGEST_RECEIPT] if answered else ""
    if delivery.kind == "time":
        return "Passed" if store.text(PASSAGES.key(delivery.id)) else ""
    return "Has it"


def passage_in(delivery: Delivery) -> Passage:
    try:
        return read_passage(json.loads(delivery.contents))
    except (ValueError, RecursionError):
        raise RulesError(_DAMAGED) from None


def mark_read(store: Store, id: str) -> None:
    held = taken(store)
    store.put(
        TAKEN, CURRENT, replace(held, unread=tuple(each for each in held.unread if each != id))
    )


def _is_played(store: Store, game: str) -> bool:
    table = store.readable(TABLE, OPEN)
    return table is not None and table.invitation.game == game


def _has_handout(store: Store, delivery: Delivery) -> bool:
    from lantern.widgets.handouts.records import CARDS

    card = store.readable(CARDS, delivery.contents) if _ID.fullmatch(delivery.contents) else None
    return card is not None and not card.deleted


def _add(store: Store, delivery: Delivery) -> None:
    held = taken(store)
    if any(each.id == delivery.id for each in held.latest):
        return
    latest = [*held.latest, delivery]
    if len(latest) > MOST_KEPT:
        # What has been dealt with goes first, and time that has yet to pass goes last.
        done = [each for each in held.latest if receipt(store, each)]
        spare = min(done or held.latest, key=lambda each: not done and each.kind == "time")
        latest.remove(spare)
        store.delete(ANSWERED, spare.id)
    unread = (*held.unread, delivery.id) if delivery.kind == "handout" else held.unread
    store.put(TAKEN, CURRENT, Taken(tuple(latest), unread[-MOST_KEPT:]))
