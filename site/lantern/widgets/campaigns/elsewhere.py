"""Another campaign's records, reached from a tap in the open one."""

from collections.abc import Iterable

from lantern.widgets.core.store import ELSEWHERE, RecordType, Store, T

# The folders that belong to the device. `shell/js/scope.js` has the same list.
SHARED = ("campaigns/", "preferences/")


class Elsewhere(Store):
    """It takes bare keys. Its writes are the tap's own, so they are stored and undone with the rest."""

    def __init__(self, store: Store, campaign: str) -> None:
        super().__init__(None)
        self._store = store
        self._prefix = f"{ELSEWHERE}{campaign}/"

    def new_id(self) -> str:
        return self._store.new_id()

    def fetch(self, keys: Iterable[str]) -> None:
        self._store.fetch(map(self._full, keys))

    def text(self, key: str) -> str | None:
        return self._store.text(self._full(key))

    def before(self, key: str) -> str | None:
        return self._store.before(self._full(key))

    def texts(self, folder: str, newest: int = 0) -> dict[str, str]:
        found = self._store.texts(self._full(folder), newest)
        return {key.removeprefix(self._prefix): text for key, text in found.items()}

    def write(self, key: str, text: str | None) -> None:
        self._store.write(self._full(key), text)

    def _decode(self, kind: RecordType[T], key: str, text: str) -> T:
        # Whoever is offered to set a record aside must be given the right campaign's.
        return super()._decode(kind, self._full(key), text)

    def _full(self, key: str) -> str:
        return key if key.startswith(SHARED) else self._prefix + key
