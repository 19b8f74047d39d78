"""What a tap did to each record, kept so that it can be put back."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lantern.widgets.core.stamps import Stamp, fields_of, stamp, unchanged
from lantern.widgets.core.store import LIVE, SCRATCH, Store
from pyrules import RulesError, plain

_WORTH_A_FOLDER = 8


class Change(NamedTuple):
    """`was` is the record before the tap. If `partial`, it holds only the fields that were changed."""

    left: Stamp
    was: str | None
    partial: bool = False

    @property
    def key(self) -> str:
        return self.left.key


def changes_in(store: Store) -> list[Change]:
    """What this tap has done so far, memos and the live table aside."""
    written = (each for each in store.writes.items() if not each[0].startswith((SCRATCH, LIVE)))
    return [_change(store, key, text) for key, text in written]


def encode(changes: Sequence[Change]) -> str:
    return json.dumps(plain.dump(changes), ensure_ascii=False, separators=(",", ":"))


def decode(text: str) -> list[Change]:
    try:
        kept = json.loads(text)
        if isinstance(kept, dict):  # As first released: each whole record, before and after.
            return [Change(stamp(key, after), before) for key, (before, after) in kept.items()]
        return [plain.load(Change, each) for each in kept]
    except (ValueError, TypeError, plain.Malformed):
        raise RulesError("What that step changed can no longer be read, so it stands.") from None


def put_back(store: Store, changes: Sequence[Change]) -> None:
    """Refused if any record has changed since, unless only by the typing of prose."""
    for folder, records in Counter(each.key.rpartition("/")[0] for each in changes).items():
        if records > _WORTH_A_FOLDER:
            store.texts(f"{folder}/")
    if not unchanged(store, [each.left for each in changes if not each.key.startswith(SCRATCH)]):
        raise RulesError("This has been changed since. Undo the later changes first, in the log.")
    for change in changes:
        text = change.was
        if change.partial:
            record = json.loads(store.text(change.key) or "")
            record["data"] |= json.loads(change.was or "")
            text = json.dumps(record, separators=(",", ":"))
        store.write(change.key, text)


def _change(store: Store, key: str, text: str | None) -> Change:
    before = store.before(key)
    # Only a record that was read by its type is known to be in today's format.
    if key in store.prose:
        old, new = fields_of(before), fields_of(text)
        if old and list(old) == list(new):
            was = {name: value for name, value in old.items() if value != new[name]}
            prose = (name for name in store.prose[key] if name not in was)
            left = stamp(key, text, new if key in store.followed else prose)
            return Change(left, json.dumps(was), partial=True)
    return Change(stamp(key, text), before)
