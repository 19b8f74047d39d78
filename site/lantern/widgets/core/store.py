"""The stored records, as one tap sees them.

The browser owns the database. It sends the records it thinks a widget needs; asking for another
raises `NeedsRecords`, and the browser runs the tap again with that one too. A query is a key,
a folder (`log/`), the newest few of a folder (`log/*20`), or everything (`*`).
All of these are the open campaign's. Another campaign's keys start with `~ID/`.
"""

import json
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

from pyrules import RulesError, plain

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]

# The id of a record of which there is only one, such as a board.
CURRENT = "current"
# Records that are in no backup, and whose loss costs nothing.
SCRATCH = "scratch/"
# Records that are kept, and backed up, but that nothing reads.
ORIGINAL = "original/"
# Starts the keys of a live table's records, which are in no backup and which no Undo puts back.
LIVE = "live-"
ELSEWHERE = "~"
FIRST_CAMPAIGN = "first"


class NeedsRecords(Exception):
    def __init__(self, *queries: str) -> None:
        super().__init__(*queries)
        self.queries = queries


class Unreadable(RulesError):
    """The record at `key` is damaged or too new. It is left exactly as it is."""

    def __init__(self, message: str, key: str = "") -> None:
        super().__init__(message)
        self.key = key


class TooNew(Unreadable):
    """A newer version of the handbook could read it."""


@dataclass(frozen=True)
class RecordType(Generic[T]):
    """A type of record. Each migration lifts its data one format, starting from format 1.

    The fields named in `prose` are saved as they are typed, with no entry in the log. No rule reads them.
    One that is `expendable` is soon made again, so when damaged it reads as absent.
    """

    name: str
    shape: type[T]
    title: str
    migrations: tuple[Migration, ...] = ()
    prose: tuple[str, ...] = ()
    expendable: bool = False

    @property
    def format(self) -> int:
        return len(self.migrations) + 1

    def key(self, id: str) -> str:
        return f"{self.name}/{id}"

    def encode(self, value: T) -> str:
        return json.dumps({"format": self.format, "data": plain.dump(value)}, separators=(",", ":"))

    def decode(self, text: str) -> T:
        try:
            return self.read(json.loads(text))
        except (ValueError, RecursionError):
            raise Unreadable(
                f"This {self.title} cannot be read: it is cut off or damaged."
            ) from None

    def read(self, record: Any) -> T:
        """Like `decode`, for JSON that has been parsed."""
        try:
            if record["format"] > self.format:
                raise TooNew(
                    f"This {self.title} was saved by a newer version of the handbook. "
                    "Reload the page to get that version."
                )
            data = record["data"]
            for migrate in self.migrations[record["format"] - 1 :]:
                data = migrate(data)
            return plain.load(self.shape, data)
        except plain.Malformed as fault:
            raise Unreadable(f"This {self.title} cannot be read: {fault}") from None
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            raise Unreadable(f"This {self.title} cannot be read: it is damaged.") from None


class Store:
    """`sent` maps each query to the records it found. None stands for an empty database."""

    def __init__(self, sent: Mapping[str, Mapping[str, str]] | None) -> None:
        self._sent = sent
        self._found: dict[str, str | None] = {}
        self._decoded: dict[str, Any] = {}
        for query, records in (sent or {}).items():
            self._found |= {query: None, **records}
        self._new_ids: set[str] = set()
        self.queries: dict[str, None] = {}
        self.writes: dict[str, str | None] = {}
        # The prose fields of each record that has been met by its type.
        self.prose: dict[str, tuple[str, ...]] = {}
        # The type of each record that has been decoded, in the order first met.
        self.types: dict[str, RecordType[Any]] = {}
        # Records that follow another device's. What arrives there neither ends a result nor bars Undo.
        self.followed: Collection[str] = ()
        # A step that is run again starts from the same number, and so makes the same ids.
        self.next_id = int.from_bytes(os.urandom(6)) // 2

    @property
    def keys_read(self) -> list[str]:
        """The records that have been asked for one by one, as against by the folder."""
        return [query for query in self.queries if not query.endswith("/") and "*" not in query]

    def without(self, keys: Collection[str]) -> "Store":
        """A fresh store that has this one's writes, and lacks these records."""
        store = Store(self._sent)
        store.writes = self.writes | dict.fromkeys(keys)
        return store

    def held(self, key: str) -> str | None:
        """The record as it is stored, if it was sent. Asking this makes nobody watch it."""
        return self._found.get(key)

    def new_id(self) -> str:
        self.next_id += 1
        self._new_ids.add(id := f"{self.next_id:012x}")
        return id

    def fetch(self, keys: Iterable[str]) -> None:
        """Ask for these records together. Each that is asked for alone costs a trip."""
        if missing := [key for key in keys if not self._was_sent(key)]:
            raise NeedsRecords(*missing)

    def text(self, key: str) -> str | None:
        self.queries[key] = None
        return self.writes[key] if key in self.writes else self.before(key)

    def before(self, key: str) -> str | None:
        """The record as it was when this tap began."""
        self.fetch([key])
        return self._found.get(key)

    def texts(self, folder: str, newest: int = 0) -> dict[str, str]:
        """The records whose keys start with `folder`, in order of key."""
        query = f"{folder}*{newest}" if newest else folder or "*"
        self.queries[query] = None
        sent = {} if self._sent is None else self._sent.get(query, self._campaign_of(query))
        if sent is None:
            raise NeedsRecords(query)
        records = {**sent, **self.writes}
        found = [(key, text) for key, text in records.items() if text and key.startswith(folder)]
        if not folder:
            found = [each for each in found if not each[0].startswith(ELSEWHERE)]
        return dict(sorted(found)[-newest:])

    def write(self, key: str, text: str | None) -> None:
        """Replace a record, or with None delete it."""
        if text != self.text(key):
            self.writes[key] = text

    def get(self, kind: RecordType[T], id: str) -> T | None:
        text = self.text(kind.key(id))
        self.prose[kind.key(id)] = kind.prose
        try:
            return None if text is None else self._decode(kind, kind.key(id), text)
        except Unreadable as fault:
            if kind.expendable and not isinstance(fault, TooNew):
                return None
            raise

    def readable(self, kind: RecordType[T], id: str) -> T | None:
        """Like `get`, where a record that cannot be read is as good as none."""
        try:
            return self.get(kind, id)
        except Unreadable:
            return None

    def need(self, kind: RecordType[T], id: str) -> T:
        value = self.get(kind, id)
        if value is None:
            raise RulesError(f"That {kind.title} is no longer here.")
        return value

    def all(self, kind: RecordType[T], newest: int = 0) -> dict[str, T]:
        """Every readable record of a kind, by id. One that cannot be read does not stop the rest."""
        found = {}
        for key, text in self.texts(kind.key(""), newest).items():
            try:
                found[key.removeprefix(kind.key(""))] = self._decode(kind, key, text)
            except Unreadable:
                continue
        return found

    def unreadable(self, kind: RecordType[T]) -> dict[str, str]:
        """What is wrong with each record that `all` leaves out, by key."""
        faults = {}
        for key, text in self.texts(kind.key("")).items():
            try:
                self._decode(kind, key, text)
            except Unreadable as fault:
                faults[key] = str(fault)
        return faults

    def put(self, kind: RecordType[T], id: str, value: T) -> None:
        key = kind.key(id)
        self.prose[key] = kind.prose
        if (old := self.text(key)) is not None:
            # Never write over what cannot be read, and keep a record's last older form.
            if self.get(kind, id) is None:
                self.set_aside(key)
            elif kind.migrations and (format := json.loads(old)["format"]) < kind.format:
                self.write(f"{ORIGINAL}{format}/{key}", old)
        text = kind.encode(value)
        self._decoded[kind.name + text] = value
        self.write(key, text)

    def add(self, kind: RecordType[T], value: T) -> str:
        """Store a new record and give its id."""
        id = self.new_id()
        self.put(kind, id, value)
        return id

    def delete(self, kind: RecordType[T], id: str) -> None:
        self.write(kind.key(id), None)

    def set_aside(self, key: str) -> None:
        """Move a record to where nothing reads it, beside any that had its key before."""
        if not key.startswith(SCRATCH):
            place = f"{ORIGINAL}unreadable/{key}"
            places = (f"{place}/{number}" if number > 1 else place for number in count(1))
            self.write(next(each for each in places if self.text(each) is None), self.text(key))
        self.write(key, None)

    def _was_sent(self, key: str) -> bool:
        folder, _, id = key.rpartition("/")
        if self._sent is None or key in self._found or id in self._new_ids:
            return True
        return f"{folder}/" in self._sent or self._campaign_of(key) is not None

    def _campaign_of(self, key: str) -> Mapping[str, str] | None:
        """Every record of the campaign that a key is in, if they were all sent."""
        query = "*"
        if key.startswith(ELSEWHERE):
            query = key[: key.find("/") + 1]
            if query[1:-1] in self._new_ids:
                return {}
        return (self._sent or {}).get(query)

    def _decode(self, kind: RecordType[T], key: str, text: str) -> T:
        self.types[key] = kind
        if kind.name + text not in self._decoded:
            try:
                self._decoded[kind.name + text] = kind.decode(text)
            except Unreadable as fault:
                fault.key = key
                raise
        value: T = self._decoded[kind.name + text]
        return value
