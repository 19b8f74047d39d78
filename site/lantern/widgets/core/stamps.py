"""Telling whether a record is still as a tap left it."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from lantern.widgets.core.store import Store


class Stamp(NamedTuple):
    """A checksum of a record, but for the fields that hold its `prose`. None if there was no record."""

    key: str
    checksum: int | None
    prose: tuple[str, ...] = ()


def stamp(key: str, text: str | None, prose: Iterable[str] = ()) -> Stamp:
    prose = tuple(prose)
    if text and prose and (fields := fields_of(text)):
        text = json.dumps({name: value for name, value in fields.items() if name not in prose})
    return Stamp(key, None if text is None else crc32(text.encode(errors="replace")), prose)


def unchanged(store: Store, stamps: Sequence[Stamp]) -> bool:
    store.fetch(each.key for each in stamps)
    return all(stamp(each.key, store.text(each.key), each.prose) == each for each in stamps)


def fields_of(text: str | None) -> dict[str, object]:
    """A record's data, or nothing if it is absent or damaged."""
    try:
        return dict(json.loads(text or "")["data"])
    except (ValueError, KeyError, TypeError):
        return {}
