"""Write what a bundle holds to this device."""

from dataclasses import replace

from lantern.widgets.core.journal import LOG
from lantern.widgets.core.store import Store
from lantern.widgets.sharing.bundles import Change


def apply(store: Store, change: Change) -> None:
    ref = change.ref
    if change.effect == "add":
        store.write(ref.key, ref.type.encode(change.value))
    elif change.old is None:
        # What cannot be read here is never destroyed, even by a restore.
        store.write(f"original/unreadable/{ref.key}", store.text(ref.key))
        store.write(ref.key, ref.type.encode(change.value))
    else:
        store.put(ref.type, ref.id, change.value)
    # Nobody is both in play and among the deleted.
    for kind in ref.kinds:
        for here, there in ((kind.record, kind.bin), (kind.bin, kind.record)):
            if ref.type == here and ref.id in store.all(there):
                store.delete(there, ref.id)


def has_log(store: Store) -> bool:
    return bool(store.texts(LOG.key(""), 1))


def start_log(store: Store, entries: dict[str, str]) -> None:
    """Fill an empty log. What its entries would undo did not come with them."""
    store.texts(LOG.key(""))  # Asked for once, and not entry by entry.
    for key, text in entries.items():
        store.write(key, LOG.encode(replace(LOG.decode(text), undoable=False)))
