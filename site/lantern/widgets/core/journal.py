"""The log, and undo. Each logged tap keeps the records it changed, as they were and as it left them."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lantern.widgets.core.play import SCRATCH, Play
from lantern.widgets.core.store import Kind, Store
from pyrules import RulesError
from pyrules.events import Event

LOG_LENGTH = 5_000
UNDO_DEPTH = 200

_COUNTER = "journal/count"
_WORTH_A_FOLDER = 8
# These fields are saved as they are typed, with no entry in the log, and no rule reads them.
_PROSE = ("notes", "secret_notes", "description", "backstory", "gear", "cash", "assets")


@dataclass(frozen=True)
class Entry:
    """One tap in the log. `typed` marks faces that were read off real dice."""

    number: int
    time: str
    who: str
    events: tuple[Event, ...]
    typed: bool = False
    undoable: bool = False
    undone: bool = False


@dataclass(frozen=True)
class Undone:
    """A widget's note that a tap was just taken back."""

    title: str


LOG = Kind("log", Entry, "log entry")


def count(store: Store) -> int:
    """The number of the newest entry."""
    text = store.text(_COUNTER) or ""
    return int(text) if text.isdecimal() else max(map(int, store.all(LOG, 1)), default=0)


def newest(store: Store, length: int) -> list[Entry]:
    """The last `length` entries, newest first."""
    entries = list(reversed(store.all(LOG, length).values()))
    return entries[:UNDO_DEPTH] + [replace(each, undoable=False) for each in entries[UNDO_DEPTH:]]


def record(play: Play, typed: bool = False) -> None:
    """Log this tap's events, and show them in its widget."""
    store = play.store
    undoable = any(not key.startswith(SCRATCH) for key in store.writes)
    entry = Entry(count(store) + 1, play.now, play.who, tuple(play.events), typed, undoable)
    play.forget(Undone)
    play.remember(entry)
    changes = {key: [store.before(key), text] for key, text in store.writes.items()}
    _append(store, entry, json.dumps(changes) if undoable else None)


def undo(play: Play, number: int) -> None:
    """Put back the records that entry `number` changed, unless they have changed since."""
    store = play.store
    entry = store.need(LOG, _id(number))
    kept = store.text(f"undo/{_id(number)}")
    if kept is None:
        raise RulesError("That is already undone." if entry.undone else "That is too old to undo.")
    _put_back(store, json.loads(kept))
    store.write(f"undo/{_id(number)}", None)
    _strike_out(store, number)
    title = entry.events[0].title
    play.reload_memos()
    play.remember(Undone(title))
    play.effects["announce"] = f"Undone: {title}."
    note = Event("Undone", f"Took back “{title}”.")
    _append(store, Entry(count(store) + 1, play.now, entry.who, (note,)), None)


def take_back(store: Store, numbers: Sequence[int]) -> None:
    """Like undoing these entries, but as part of this tap, so that one Undo brings them back."""
    if count(store) - numbers[0] >= UNDO_DEPTH:
        raise RulesError("That roll is too old to change.")
    for number in reversed(numbers):
        changes = json.loads(store.text(f"undo/{_id(number)}") or "{}")
        own = (SCRATCH, LOG.key(""))
        _put_back(store, {key: each for key, each in changes.items() if not key.startswith(own)})
    _strike_out(store, numbers[-1])


def _put_back(store: Store, changes: dict[str, list[str | None]]) -> None:
    # Each record that was not sent costs a round trip, and a restore changes thousands.
    for folder, records in Counter(key.rpartition("/")[0] for key in changes).items():
        if records > _WORTH_A_FOLDER:
            store.texts(f"{folder}/")
    for key, (before, after) in changes.items():
        now = store.text(key)
        unchanged = now == after or key.startswith(SCRATCH)
        store.write(key, before if unchanged else _keeping_prose(before, after, now))


def _strike_out(store: Store, number: int) -> None:
    store.put(LOG, _id(number), replace(store.need(LOG, _id(number)), undoable=False, undone=True))


def _keeping_prose(*texts: str | None) -> str:
    """A record as it was before a tap, with any prose that has been typed into it since."""
    try:
        before, after, now = (json.loads(text or "") for text in texts)
        typed = {name: value for name, value in now["data"].items() if value != after["data"][name]}
        if all(name in _PROSE and before["data"][name] == after["data"][name] for name in typed):
            return json.dumps(before | {"data": before["data"] | typed}, separators=(",", ":"))
    except (ValueError, KeyError, TypeError, AttributeError):
        pass  # It has been deleted, damaged or migrated.
    raise RulesError("This has been changed since. Undo the later changes first, in the log.")


def _append(store: Store, entry: Entry, changes: str | None) -> None:
    store.write(_COUNTER, str(entry.number))
    # Written unread: the counter has already settled that these keys are ours.
    store.writes[LOG.key(_id(entry.number))] = LOG.encode(entry)
    if changes:
        store.writes[f"undo/{_id(entry.number)}"] = changes
    if entry.number > UNDO_DEPTH:
        store.writes[f"undo/{_id(entry.number - UNDO_DEPTH)}"] = None
    if entry.number > LOG_LENGTH:
        store.writes[LOG.key(_id(entry.number - LOG_LENGTH))] = None


def _id(number: int) -> str:
    return f"{number:09}"
