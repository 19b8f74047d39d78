"""The stored records, as one tap sees them.

The browser owns the database. It sends the records it thinks a widget needs; asking for another
raises `NeedsRecords`, and the browser runs the tap again with that one too. A query is a key,
a folder (`log/`), the newest few of a folder (`log/*20`), or everything (`*`).
"""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pyrules import RulesError, plain

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]

# The id of a record of which there is only one, such as a board.
CURRENT = "current"


class NeedsRecords(Exception):
    def __init__(self, query: str) -> None:
        super().__init__(query)
        self.query = query


class Unreadable(RulesError):
    """A record is damaged or too new. It is left exactly as it is."""


@dataclass(frozen=True)
class Kind(Generic[T]):
    """A kind of record. Each migration lifts its data one format, starting from format 1."""

    name: str
    shape: type[T]
    title: str
    migrations: tuple[Migration, ...] = ()

    @property
    def format(self) -> int:
        return len(self.migrations) + 1

    def key(self, id: str) -> str:
        return f"{self.name}/{id}"

    def encode(self, value: T) -> str:
        return json.dumps({"format": self.format, "data": plain.dump(value)}, separators=(",", ":"))

    def decode(self, text: str) -> T:
        try:
            record = json.loads(text)
            if record["format"] > self.format:
                raise Unreadable(
                    f"This {self.title} was saved by a newer version of the handbook. "
                    "Reload the page to get that version."
                )
            data = record["data"]
            for migrate in self.migrations[record["format"] - 1 :]:
                data = migrate(data)
            return plain.load(self.shape, data)
        except (ValueError, KeyError, TypeError, plain.Malformed) as fault:
            raise Unreadable(f"This {self.title} cannot be read ({fault}).") from None


class Store:
    """`sent` maps each query to the records it found. None stands for an empty database."""

    def __init__(self, sent: Mapping[str, Mapping[str, str]] | None) -> None:
        self._sent = sent
        self._found: dict[str, str | None] = {}
        self._decoded: dict[str, Any] = {}
        for query, records in (sent or {}).items():
            self._found |= {query: None, **records}
        self.queries: dict[str, None] = {}
        self.writes: dict[str, str | None] = {}

    def text(self, key: str) -> str | None:
        self.queries[key] = None
        return self.writes[key] if key in self.writes else self.before(key)

    def before(self, key: str) -> str | None:
        """The record as it was when this tap began."""
        folder = key[: key.rfind("/") + 1]
        if self._sent is not None and not (
            key in self._found or folder in self._sent or "*" in self._sent
        ):
            raise NeedsRecords(key)
        return self._found.get(key)

    def texts(self, folder: str, newest: int = 0) -> dict[str, str]:
        """The records whose keys start with `folder`, in order of key."""
        query = f"{folder}*{newest}" if newest else folder or "*"
        self.queries[query] = None
        if self._sent is not None and query not in self._sent:
            raise NeedsRecords(query)
        records = {**(self._sent or {}).get(query, {}), **self.writes}
        found = [(key, text) for key, text in records.items() if text and key.startswith(folder)]
        return dict(sorted(found)[-newest:])

    def write(self, key: str, text: str | None) -> None:
        """Replace a record, or with None delete it."""
        if text != self.text(key):
            self.writes[key] = text

    def get(self, kind: Kind[T], id: str) -> T | None:
        text = self.text(kind.key(id))
        return None if text is None else self._decode(kind, text)

    def need(self, kind: Kind[T], id: str) -> T:
        value = self.get(kind, id)
        if value is None:
            raise RulesError(f"That {kind.title} is no longer here.")
        return value

    def all(self, kind: Kind[T], newest: int = 0) -> dict[str, T]:
        """Every readable record of a kind, by id. One that cannot be read does not stop the rest."""
        found = {}
        for key, text in self.texts(kind.key(""), newest).items():
            try:
                found[key.removeprefix(kind.key(""))] = self._decode(kind, text)
            except Unreadable:
                continue
        return found

    def unreadable(self, kind: Kind[T]) -> dict[str, str]:
        """What is wrong with each record that `all` leaves out, by id."""
        faults = {}
        for key, text in self.texts(kind.key("")).items():
            try:
                self._decode(kind, text)
            except Unreadable as fault:
                faults[key.removeprefix(kind.key(""))] = str(fault)
        return faults

    def put(self, kind: Kind[T], id: str, value: T) -> None:
        key = kind.key(id)
        if (old := self.text(key)) is not None:
            # Never write over what cannot be read, and keep a record's last older form.
            self._decode(kind, old)
            if kind.migrations and (format := json.loads(old)["format"]) < kind.format:
                self.write(f"original/{format}/{key}", old)
        text = kind.encode(value)
        self._decoded[kind.name + text] = value
        self.write(key, text)

    def add(self, kind: Kind[T], value: T) -> str:
        """Store a new record and give its id."""
        id = new_id()
        self._found[kind.key(id)] = None
        self.put(kind, id, value)
        return id

    def delete(self, kind: Kind[T], id: str) -> None:
        self.write(kind.key(id), None)

    def _decode(self, kind: Kind[T], text: str) -> T:
        if kind.name + text not in self._decoded:
            self._decoded[kind.name + text] = kind.decode(text)
        value: T = self._decoded[kind.name + text]
        return value


def new_id() -> str:
    return os.urandom(6).hex()
