"""The log, each widget's last result, and undo."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lantern.widgets.core import changes
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.memos import memo, read_memos
from lantern.widgets.core.stamps import Stamp, fields_of, stamp
from lantern.widgets.core.store import LIVE, SCRATCH, RecordType, Store
from pyrules import RulesError
from pyrules.events import Event

LOG_LENGTH = 5_000
UNDO_DEPTH = 200
_COUNTER = "journal/count"
_NUMBER = re.compile(r"[0-9]{9}")
# No rule reads these, so a change to one leaves every result standing.
_BOOKKEEPING = (SCRATCH, LIVE, "log/", "undo/", "journal/", "preferences/", "original/")
# A restore changes thousands of records, and its result is not worth reading them all again for.
_MOST_STAMPED_WRITES = 40


@dataclass(frozen=True)
class Entry:
    """One tap in the log. `typed` marks faces that were read off real dice.

    An Undo has an entry too, which names the one that it `undoes`.
    """

    number: int
    time: str
    who: str
    events: tuple[Event, ...]
    typed: bool = False
    undoable: bool = False
    undone: bool = False
    undoes: int | None = None


@memo("result")
@dataclass(frozen=True)
class Result:
    """A widget's last entry. It stands for as long as the records that it used match their `stamps`."""

    entry: Entry
    stamps: tuple[Stamp, ...]


@memo("undone")
@dataclass(frozen=True)
class Undone:
    """A widget's note that a tap was just taken back."""

    title: str
    stamps: tuple[Stamp, ...]


LOG = RecordType("log", Entry, "log entry")


def count(store: Store) -> int:
    """The number of the newest entry."""
    text = store.text(_COUNTER) or ""
    if _NUMBER.fullmatch(text):
        return int(text)
    # Only a counter of full length is known to be whole. Otherwise the log itself says.
    last = _NUMBER.search("".join(store.texts(LOG.key(""), 1)))
    return max(int(text[:9]) if text.isdecimal() else 0, int(last[0]) if last else 0)


def newest(store: Store, length: int) -> list[Entry]:
    """The last `length` entries, newest first."""
    entries = list(reversed(store.all(LOG, length).values()))
    return entries[:UNDO_DEPTH] + [replace(each, undoable=False) for each in entries[UNDO_DEPTH:]]


def record(context: TapContext, typed: bool = False) -> None:
    """Log this tap's events, and make them its widget's result."""
    store, memos = context.store, context.memos
    entry = Entry(count(store) + 1, context.now, context.who, tuple(context.events), typed, True)
    made = changes.changes_in(store)
    memos.forget(Undone)
    memos.forget_offers()
    memos.put(Result(entry, _stamps(store, [each.left for each in made])))
    for offer in context.offers:
        memos.put(offer, offer=True)
    made += [
        changes.Change(Stamp(key, None), store.before(key))
        for key in store.writes
        if key.startswith(SCRATCH)
    ]
    _append(store, entry, changes.encode(made))


def undo(context: TapContext, number: int) -> None:
    """Put back the records that entry `number` changed, unless they have changed since."""
    store = context.store
    store.fetch([LOG.key(_id(number)), _undo_key(number)])
    entry, kept = store.need(LOG, _id(number)), store.text(_undo_key(number))
    if kept is None or entry.undone:
        raise RulesError("That is already undone." if entry.undone else "That is too old to undo.")
    made = changes.decode(kept)
    changes.put_back(store, [each for each in made if not _has_moved_on(store, each.key, number)])
    store.write(_undo_key(number), None)
    strike_out(store, number)
    title = entry.events[0].title
    context.has_undone = True
    context.memos.reload()
    context.remember(Undone(title, _stamps(store, [])))
    context.effects.announce = f"Undone: {title}."
    note = Event("Undone", f"Took back “{title}”.", audience=entry.events[0].audience)
    _append(store, Entry(count(store) + 1, context.now, entry.who, (note,), undoes=number), None)


def take_back(context: TapContext, numbers: Sequence[int]) -> None:
    """Like undoing these entries, but as part of this tap, so that one Undo brings them back."""
    store = context.store
    store.fetch([LOG.key(_id(numbers[-1])), *map(_undo_key, numbers)])
    for number in reversed(numbers):
        kept = store.text(_undo_key(number))
        if kept is None or count(store) - number >= UNDO_DEPTH:
            raise RulesError("That roll is too old to change.")
        made = changes.decode(kept)
        changes.put_back(store, [each for each in made if not each.key.startswith(LOG.key(""))])
    strike_out(store, numbers[-1])
    context.memos.reload()


def add(context: TapContext, who: str, events: Sequence[Event], typed: bool = False) -> int:
    """Log what happened on another device, and so cannot be undone here. Gives the entry's number."""
    entry = Entry(count(context.store) + 1, context.now, who, tuple(events), typed)
    _append(context.store, entry, None)
    return entry.number


def find(store: Store, number: int) -> Entry | None:
    return store.readable(LOG, _id(number))


def strike_out(store: Store, number: int, undone: bool = True) -> None:
    entry = store.need(LOG, _id(number))
    store.put(LOG, _id(number), replace(entry, undoable=False, undone=undone))


def has_logged(context: TapContext) -> bool:
    """Whether this tap is a step, or has undone one."""
    return bool(context.events) or context.has_undone


def _stamps(store: Store, written: Sequence[Stamp]) -> tuple[Stamp, ...]:
    """A stamp for each record that this tap has read by its key, or written."""
    known = {each.key: each for each in written}
    keys = [key for key in store.keys_read if not key.startswith(_BOOKKEEPING)]
    if len(store.writes) > _MOST_STAMPED_WRITES:
        return ()
    return tuple(known.get(key) or _stamp(store, key) for key in keys)


def _stamp(store: Store, key: str) -> Stamp:
    text = store.text(key)
    return stamp(key, text, fields_of(text) if key in store.followed else store.prose.get(key, ()))


def _has_moved_on(store: Store, key: str, number: int) -> bool:
    """Whether these are the memos of a widget that shows something later than entry `number`."""
    if not key.startswith(SCRATCH):
        return False
    _, memos = read_memos(store.text(key))
    return bool(memos.get("result", {}).get("entry", {}).get("number", 0) > number)


def _append(store: Store, entry: Entry, made: str | None) -> None:
    store.write(_COUNTER, _id(entry.number))
    # Written unread: the counter has already settled that these keys are ours.
    store.writes[LOG.key(_id(entry.number))] = LOG.encode(entry)
    if made:
        store.writes[_undo_key(entry.number)] = made
    if entry.number > UNDO_DEPTH:
        store.writes[_undo_key(entry.number - UNDO_DEPTH)] = None
    if entry.number > LOG_LENGTH:
        store.writes[LOG.key(_id(entry.number - LOG_LENGTH))] = None


def _undo_key(number: int) -> str:
    return f"undo/{_id(number)}"


def _id(number: int) -> str:
    return f"{number:09}"
