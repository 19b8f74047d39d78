"""Part of a tap that can be thrown away: a letter that proves bad, or an order that has to wait."""

from collections.abc import Iterable

from lantern.widgets.core.context import TapContext
from lantern.widgets.core.memos import Memos
from lantern.widgets.core.store import Store
from pyrules.dice import Dice


class _Overlay(Store):
    def __init__(self, store: Store) -> None:
        super().__init__(None)
        self._store = store

    def new_id(self) -> str:
        return self._store.new_id()

    def fetch(self, keys: Iterable[str]) -> None:
        self._store.fetch(key for key in keys if key not in self._store.writes)

    def before(self, key: str) -> str | None:
        return self._store.text(key)

    def texts(self, folder: str, newest: int = 0) -> dict[str, str]:
        records = {**self._store.texts(folder, newest), **self.writes}
        found = [(key, text) for key, text in records.items() if text and key.startswith(folder)]
        return dict(sorted(found)[-newest:])


def trial(context: TapContext, dice: Dice | None = None) -> TapContext:
    """A tap of its own, on top of this one. Nothing comes of it unless it is kept."""
    store = _Overlay(context.store)
    tried = TapContext("live-trial", store, context.site, context.now, campaign=context.campaign)
    tried.dice, tried.memos = dice or context.dice, Memos(store, tried.id, "")
    return tried


def keep(tried: TapContext, context: TapContext) -> None:
    context.store.writes |= tried.store.writes
    context.effects.announce = f"{context.effects.announce} {tried.effects.announce}".strip()
