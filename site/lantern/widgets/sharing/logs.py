"""Merge a backup's log into this device's.

No entry that is here moves, so every Undo still finds its step. An entry from elsewhere gets a
negative number, and a key that sorts it by its time: `log/NUMBER-TIME-SERIAL` follows `log/NUMBER`.
"""

import json
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import accumulate, count

from lantern.widgets.core.journal import LOG
from lantern.widgets.core.store import Store

_FOLDER = LOG.key("")
_MERGED = re.compile(r"\d{9}-\d*-(\d{1,9})")


def missing(store: Store, entries: Sequence[str]) -> list[str]:
    """Those that are not here already, under whatever number."""
    here = Counter(map(_identity, store.texts(_FOLDER).values()))
    if not here:
        return list(entries)
    found = []
    for text in entries:
        here[identity := _identity(text)] -= 1
        if here[identity] < 0:
            found.append(text)
    return found


def merge(store: Store, entries: Sequence[str]) -> None:
    """What these entries changed did not come with them, so none can be undone."""
    own = {id: entry.time for id, entry in store.all(LOG).items() if id.isdecimal()}
    # A clock that was put back must not upset the search.
    ids, times = ["0" * 9, *own], list(accumulate(own.values(), max))
    merged = filter(None, map(_MERGED.search, store.texts(_FOLDER)))
    serials = count(max((int(match[1]) for match in merged), default=0) + 1)
    numbers: dict[int, int] = {}
    for entry, serial in zip(map(LOG.decode, entries), serials, strict=False):
        # An Undo whose step is not among these names no entry but itself.
        undoes = entry.undoes and numbers.get(entry.undoes, -serial)
        numbers[entry.number] = -serial
        after, time = ids[bisect_right(times, entry.time)], re.sub("[^0-9]", "", entry.time)[:14]
        entry = replace(entry, number=-serial, undoable=False, undoes=undoes)
        store.write(LOG.key(f"{after}-{time}-{serial:09}"), LOG.encode(entry))


def _identity(text: str) -> Hashable:
    """What an entry says, and when. It is the same in every copy, and far quicker than decoding."""
    try:
        data = json.loads(text)["data"]
        told = [(event["title"], event.get("text", "")) for event in data["events"]]
        return repr((data["time"], data["who"], told))
    except (ValueError, LookupError, TypeError, AttributeError):
        return text
