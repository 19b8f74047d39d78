"""Records that have arrived in a backup or a link: check them, and say what they would change."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, Literal

from lantern.widgets.core.journal import LOG
from lantern.widgets.core.memos import memo
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import ORIGINAL, Store, Unreadable
from lantern.widgets.sharing import possible
from lantern.widgets.sharing.refs import RecordRef, ref_of
from lantern.widgets.sharing.secrecy import with_secrets
from lantern.widgets.sharing.settings import EditsPreview, laid_over, preview_edits
from lantern.widgets.table.options import OPTIONS
from pyrules import RulesError
from pyrules.importers.documents import line, mapping
from pyrules.wording import counted

# A deleted character is "living" if they are in play here. They are left so.
Effect = Literal["add", "replace", "same", "living"]

_MOST_FAULTS = 20
_SPELLED = {"hp": "HP", "mp": "MP"}


@memo("bundle")
@dataclass(frozen=True)
class ImportBundle:
    """`records` and `log` hold the text of what can be read, and `faults` says why not the rest.

    A bundle that is not `whole` was sent without the Keeper's secrets.
    """

    records: Mapping[str, str] = field(default_factory=dict)
    log: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    saved: str = ""
    whole: bool = True


@dataclass(frozen=True)
class Change:
    """What one record would do to this device."""

    ref: RecordRef
    value: Any
    old: Any
    effect: Effect

    @property
    def is_news(self) -> bool:
        return self.effect in ("add", "replace")

    @property
    def is_options(self) -> bool:
        return self.ref.type is OPTIONS

    @property
    def is_edits(self) -> bool:
        return self.ref.records is not None and self.ref.type == self.ref.records.table_edits

    @property
    def edits(self) -> EditsPreview:
        tables = self.ref.records.editable if self.ref.records else {}
        return preview_edits(self.old.tables if self.old else {}, self.value.tables, tables)

    def keeping_edits(self) -> "Change":
        """The same, but sparing the cells that only this table has edited."""
        if not (self.is_edits and self.old):
            return self
        tables = laid_over(self.old.tables, self.value.tables)
        return replace(self, value=replace(self.value, tables=tables))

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


def from_file(backup: dict[str, Any], site: Site) -> ImportBundle:
    whole = backup.get("secrets") is not False
    bundle = _checked(backup["records"], site, by_link=False, whole=whole)
    return replace(bundle, saved=line(backup, "saved"))


def from_link(contents: dict[str, Any], site: Site) -> ImportBundle:
    return _checked(mapping(contents.get("records")), site, by_link=True, whole=False)


def _checked(records: dict[str, Any], site: Site, by_link: bool, whole: bool) -> ImportBundle:
    sound, log, faults, strangers = {}, [], [], []
    for key, record in records.items():
        ref = ref_of(key, site)
        if ref is None or (by_link and ref.game is None and ref.type is not OPTIONS):
            strangers += [] if key.startswith(ORIGINAL) else [key]
            continue
        try:
            value = ref.type.read(record)
            # What opened on the device that backed it up must restore, however odd.
            if not whole:
                possible.check_numbers(ref, value)
            possible.check_sums(ref, value)
        except Unreadable as fault:
            faults.append(": ".join(filter(None, [line(record, "data", "name"), str(fault)])))
            continue
        text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
        if ref.type is LOG:
            log.append((key, text))
        else:
            sound[key] = text
    if faults[_MOST_FAULTS:]:
        faults[_MOST_FAULTS:] = [f"Nor can {len(faults) - _MOST_FAULTS:,} more be read."]
    if strangers:
        count = counted(len(strangers), "record")
        faults.append(f"This site has no place for {count}, such as “{strangers[0]:.60}”.")
    if not (sound or log):
        raise RulesError(faults[0] if faults else "There is nothing in this to bring in.")
    return ImportBundle(sound, tuple(text for _, text in sorted(log)), tuple(faults), whole=whole)


def changes(bundle: ImportBundle, store: Store, site: Site) -> list[Change]:
    """Everything but the log, characters first."""
    found = []
    readable = cache(store.all)
    present = cache(lambda kind: store.texts(kind.key("")))
    for key, text in bundle.records.items():
        ref = ref_of(key, site)
        if ref is None:
            continue
        value, old = ref.type.decode(text), readable(ref.type).get(ref.id)
        value = value if bundle.whole else with_secrets(value, old)
        effect: Effect = (
            "same" if value == old else "replace" if key in present(ref.type) else "add"
        )
        for kind in ref.kinds:
            if ref.type == kind.bin and kind.record.key(ref.id) in present(kind.record):
                effect = "living"
        found.append(Change(ref, value, old, effect))
    return sorted(found, key=lambda each: (not each.ref.is_character, each.ref.title, each.name))
