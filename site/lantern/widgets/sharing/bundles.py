"""Records that have arrived in a backup or a link: check them, and say what they would change."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, Literal

from lantern.widgets.campaigns.listing import CAMPAIGNS, LONGEST_NAME, Campaign
from lantern.widgets.core.context import TapContext
from lantern.widgets.core.journal import LOG
from lantern.widgets.core.memos import memo
from lantern.widgets.core.prompts import PREFERENCES
from lantern.widgets.core.site import Site
from lantern.widgets.core.store import ELSEWHERE, ORIGINAL, RecordType, Store, Unreadable
from lantern.widgets.sharing import possible
from lantern.widgets.sharing.refs import RecordRef, ref_of
from lantern.widgets.sharing.secrecy import with_secrets
from lantern.widgets.sharing.settings import EditsPreview, laid_over, preview_edits
from lantern.widgets.table.characters import CHOSEN
from lantern.widgets.table.options import OPTIONS
from pyrules import RulesError
from pyrules.importers.documents import line, mapping
from pyrules.wording import counted

# A deleted character is "living" if they are in play here. They are left so.
Effect = Literal["add", "replace", "same", "living"]

MOST_CAMPAIGNS = 200
_MOST_FAULTS = 20
_NEVER_BY_LINK = (CHOSEN, LOG, PREFERENCES)
_SPELLED = {"hp": "HP", "mp": "MP"}


@dataclass(frozen=True)
class Contents:
    """The text of what can be read of one campaign. Only a backup says which `campaign` that is."""

    records: Mapping[str, str]
    log: tuple[str, ...]
    campaign: Campaign | None


@memo("bundle")
@dataclass(frozen=True)
class ImportBundle:
    """`faults` says why the rest cannot be read, and `into` is the campaign that the reader chose.

    A bundle that is not `whole` was sent without the Keeper's secrets.
    """

    parts: tuple[Contents, ...]
    faults: tuple[str, ...] = ()
    saved: str = ""
    whole: bool = True
    into: str = ""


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
    def own_name(self) -> str:
        """What the reader calls it, if it is of a kind that has a name."""
        return str(getattr(self.value, "name", ""))

    @property
    def name(self) -> str:
        return self.own_name or self.ref.title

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
    checker = _Checker(site, by_link=False, whole=backup.get("secrets") is not False)
    parts = [
        checker.contents(records, checker.campaign(listed))
        for listed, records in _by_campaign(backup)
    ]
    return replace(checker.bundle(parts), saved=line(backup, "saved"))


def from_link(contents: dict[str, Any], site: Site) -> ImportBundle:
    checker = _Checker(site, by_link=True, whole=False)
    return checker.bundle([checker.contents(mapping(contents.get("records")), None)])


def _by_campaign(backup: dict[str, Any]) -> list[tuple[Any, dict[str, Any]]]:
    """Each campaign's own record, if the backup lists any, with the records that it holds.

    In format 2 a key starts with the id that its campaign had on the device that wrote it.
    """
    listed = mapping(backup.get("campaigns"))
    if backup["format"] < 2:
        return [(next(iter(listed.values()), None), backup["records"])]
    found: dict[str, dict[str, Any]] = {id: {} for id in listed}
    shared = {}
    for key, record in backup["records"].items():
        if key.startswith(ELSEWHERE):
            id, _, rest = key[1:].partition("/")
            found.setdefault(id, {})[rest] = record
        else:
            shared[key] = record
    if len(found) > MOST_CAMPAIGNS:
        raise RulesError(f"This holds over {MOST_CAMPAIGNS} campaigns. Back up one at a time.")
    if not found:
        return [(None, shared)]
    # The device's own records come in with the first campaign.
    found[next(iter(found))] |= shared
    return [(listed.get(id) or {}, records) for id, records in found.items()]


@dataclass
class _Checker:
    """Sorts records into those that can be read, and the reasons why the rest cannot."""

    site: Site
    by_link: bool
    whole: bool
    faults: list[str] = field(default_factory=list)
    strangers: list[str] = field(default_factory=list)

    def campaign(self, record: Any) -> Campaign | None:
        if record is None:
            return None
        try:
            found = CAMPAIGNS.read(record)
        except Unreadable:
            self.faults.append("The name of a campaign cannot be read, so it counts as a new one.")
            return Campaign()
        return replace(found, name=found.name[:LONGEST_NAME], erased=False)

    def contents(self, records: dict[str, Any], campaign: Campaign | None) -> Contents:
        sound, log = {}, []
        for key, record in records.items():
            ref = ref_of(key, self.site)
            if ref is None or (self.by_link and ref.type in _NEVER_BY_LINK):
                self.strangers += [] if key.startswith(ORIGINAL) else [key]
            elif self._is_sound(ref, record):
                text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
                if ref.type is LOG:
                    log.append((key, text))
                else:
                    sound[key] = text
        return Contents(sound, tuple(text for _, text in sorted(log)), campaign)

    def bundle(self, parts: list[Contents]) -> ImportBundle:
        faults = self.faults[:_MOST_FAULTS]
        if more := len(self.faults) - len(faults):
            faults.append(f"{more:,} more cannot be read either.")
        if self.strangers:
            count = counted(len(self.strangers), "record")
            faults.append(f"This site has no place for {count}, such as “{self.strangers[0]:.60}”.")
        if not any(each.records or each.log for each in parts):
            raise RulesError(faults[0] if faults else "There is nothing in this to bring in.")
        return ImportBundle(tuple(parts), tuple(faults), whole=self.whole)

    def _is_sound(self, ref: RecordRef, record: Any) -> bool:
        try:
            value = ref.type.read(record)
            # What opened on the device that backed it up must restore, however odd.
            if not self.whole:
                possible.check_numbers(ref, value)
            possible.check_sums(ref, value)
        except Unreadable as fault:
            self.faults.append(": ".join(filter(None, [line(record, "data", "name"), str(fault)])))
            return False
        return True


def changes(contents: Contents, whole: bool, store: Store, context: TapContext) -> list[Change]:
    """What all but the log would do to `store`, characters first."""

    def holder(kind: RecordType[Any]) -> Store:
        return context.store if kind is PREFERENCES else store

    found = []
    readable = cache(lambda kind: holder(kind).all(kind))
    present = cache(lambda kind: holder(kind).texts(kind.key("")))
    for key, text in contents.records.items():
        ref = ref_of(key, context.site)
        if ref is None:
            continue
        value, old = ref.type.decode(text), readable(ref.type).get(ref.id)
        value = value if whole else with_secrets(value, old)
        effect: Effect = (
            "same" if value == old else "replace" if key in present(ref.type) else "add"
        )
        for kind in ref.kinds:
            # Asked for even if it is not needed yet, so that accepting costs no trip for each sheet.
            present(kind.bin)
            if ref.type == kind.bin and kind.record.key(ref.id) in present(kind.record):
                effect = "living"
        found.append(Change(ref, value, old, effect))
    return sorted(found, key=lambda each: (not each.ref.is_character, each.ref.title, each.name))
