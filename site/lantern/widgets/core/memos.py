"""What a widget remembers between taps: a form's values, its last result, the offers that go with it."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from lantern.widgets.core.store import SCRATCH, Store
from pyrules import plain

T = TypeVar("T")
_KEYS: dict[type, str] = {}
_OFFER = "offer "


def memo(key: str) -> Callable[[type[T]], type[T]]:
    """Let a dataclass be remembered. `key` names it among one widget's memos, and in storage."""

    def register(shape: type[T]) -> type[T]:
        _KEYS[shape] = key
        return shape

    return register


class Memos:
    """One widget's memos. They concern one `subject`, and are not there for any other."""

    def __init__(self, store: Store, widget_id: str, subject: str) -> None:
        self._store = store
        self._key = SCRATCH + widget_id
        self.subject = subject

    def get(self, shape: type[T], *, offer: bool = False) -> T | None:
        try:
            return plain.load(shape, self._held[_key(shape, offer)])
        except (KeyError, plain.Malformed):
            return None

    def put(self, value: object, *, offer: bool = False) -> None:
        self._held[_key(type(value), offer)] = plain.dump(value)
        self._keep()

    def forget(self, *shapes: type) -> None:
        for shape in shapes:
            self._held.pop(_KEYS[shape], None)
        self._keep()

    def forget_offers(self) -> None:
        for key in [key for key in self._held if key.startswith(_OFFER)]:
            del self._held[key]
        self._keep()

    def reload(self) -> None:
        """Read them again, after an undo has put back an earlier set."""
        vars(self).pop("_held", None)

    @cached_property
    def _held(self) -> dict[str, Any]:
        subject, held = read_memos(self._store.text(self._key))
        return held if subject == self.subject else {}

    def _keep(self) -> None:
        record = {"subject": self.subject, "memos": self._held}
        self._store.write(self._key, json.dumps(record) if self._held else None)


def read_memos(text: str | None) -> tuple[str, dict[str, Any]]:
    """The subject and the memos of a stored record. One that is damaged holds none."""
    try:
        record = json.loads(text or "")
        return record["subject"], dict(record["memos"])
    except (ValueError, TypeError, KeyError):
        return "", {}


def _key(shape: type, offer: bool) -> str:
    return _OFFER + _KEYS[shape] if offer else _KEYS[shape]
