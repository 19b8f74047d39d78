"""Records that have arrived in a backup or a link: check them, and say what they would change."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Literal

from lantern.widgets.core.journal import LOG, LOG_LENGTH, UNDO_DEPTH
from lantern.widgets.core.memos import memo
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import Store, Unreadable
from lantern.widgets.sharing.refs import RecordRef, ref_of
from lantern.widgets.sharing.secrecy import with_secrets
from lantern.widgets.table.options import OPTIONS
from pyrules import RulesError
from pyrules.importers.documents import line, mapping
from pyrules.wording import counted

FORMAT = 1

_SPELLED = {"hp": "HP", "mp": "MP"}


@memo("bundle")
@dataclass(frozen=True)
class ImportBundle:
    """`records` holds the text of each record that can be read, and `faults` says why not the rest.

    A bundle that is not `whole` was sent without the Keeper's secrets.
    """

    records: Mapping[str, str] = field(default_factory=dict)
    faults: tuple[str, ...] = ()
    saved: str = ""
    whole: bool = True


@dataclass(frozen=True)
class Change:
    """What one record would do to this device."""

    ref: RecordRef
    value: Any
    old: Any
    effect: Literal["add", "replace", "same"]

    @property
    def name(self) -> str:
        return str(self.value.name) if self.ref.is_character else self.ref.title

    @property
    def as_of(self) -> str:
        return str(getattr(self.value, "as_of", ""))

    @property
    def is_older(self) -> bool:
        return self.as_of < getattr(self.old, "as_of", "")

    @property
    def differences(self) -> list[str]:
        """The fields that would change, with both values where they are short."""
        found = []
        for name in (each.name for each in fields(self.value)) if self.old else ():
            old, new = getattr(self.old, name), getattr(self.value, name)
            is_short = type(old) is type(new) is int or name == "name"
            label = _SPELLED.get(name, name.replace("_", " "))
            if old != new and name != "as_of":
                found.append(f"{label} from {old} to {new}" if is_short else label)
        return found


def as_file(records: Mapping[str, Any], now: str, whole: bool) -> str:
    backup = {"lantern": "backup", "format": FORMAT, "saved": now, "records": records}
    return json.dumps(backup | ({} if whole else {"secrets": False}), indent=1)


def from_file(backup: dict[str, Any], site: Site) -> ImportBundle:
    format = backup.get("format")
    if type(format) is not int or not isinstance(backup.get("records"), dict):
        raise RulesError("This backup is damaged: it lacks its format or its records.")
    if format > FORMAT:
        raise RulesError(
            "This backup was saved by a newer version of the handbook. Reload the page to get it."
        )
    records, faults = _checked(backup["records"], site, by_link=False)
    return ImportBundle(records, faults, line(backup, "saved"), backup.get("secrets") is not False)


def from_link(contents: dict[str, Any], site: Site) -> ImportBundle:
    return ImportBundle(
        *_checked(mapping(contents.get("records")), site, by_link=True), whole=False
    )


def _checked(
    records: dict[str, Any], site: Site, by_link: bool
) -> tuple[dict[str, str], tuple[str, ...]]:
    sound, faults, strangers = {}, [], []
    for key, record in records.items():
        ref = ref_of(key, site)
        if ref is None or (by_link and ref.game is None and ref.type is not OPTIONS):
            strangers += [] if key.startswith("original/") else [key]
            continue
        try:
            sound[key] = ref.type.encode(_value(ref, record))
        except Unreadable as fault:
            faults.append(": ".join(filter(None, [line(record, "data", "name"), str(fault)])))
    if strangers:
        count = counted(len(strangers), "record")
        faults.append(f"This site has no place for {count}, such as “{strangers[0]:.60}”.")
    if not sound:
        raise RulesError(faults[0] if faults else "There is nothing in this to bring in.")
    return sound, tuple(faults[:20])


def _value(ref: RecordRef, record: Any) -> Any:
    value = ref.type.decode(json.dumps(record))
    # A sheet of the right shape may still hold numbers from which its own sums cannot be done.
    sums = [name for name, each in vars(type(value)).items() if isinstance(each, property)]
    try:
        for name in sums if ref.is_character else ():
            getattr(value, name)
    except (RulesError, ArithmeticError, LookupError, ValueError):
        raise Unreadable(f"This {ref.type.title} holds impossible numbers.") from None
    return value


def changes(bundle: ImportBundle, store: Store, site: Site) -> list[Change]:
    """Everything but the log, characters first."""
    found = []
    readable = cache(store.all)
    present = cache(store.texts)
    for key, text in bundle.records.items():
        ref = ref_of(key, site)
        if ref is None or ref.type is LOG:
            continue
        value, old = ref.type.decode(text), readable(ref.type).get(ref.id)
        value = value if bundle.whole else with_secrets(value, old)
        is_held = key in present(ref.type.key(""))
        found.append(
            Change(ref, value, old, "same" if value == old else "replace" if is_held else "add")
        )
    return sorted(found, key=lambda each: (not each.ref.is_character, each.ref.title, each.name))


def log_of(bundle: ImportBundle) -> dict[str, str]:
    """The log's entries, less any so old that they would be dropped while the restore can be undone."""
    ids = {key: key.removeprefix(LOG.key("")) for key in bundle.records}
    numbers = {key: int(id) for key, id in ids.items() if len(id) == 9 and id.isdecimal()}
    oldest = max(numbers.values(), default=0) - LOG_LENGTH + UNDO_DEPTH + 1
    return {key: bundle.records[key] for key, number in numbers.items() if number > oldest}
