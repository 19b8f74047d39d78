"""Write what a bundle holds to this device."""

from lantern.widgets.core.store import Store
from lantern.widgets.sharing.bundles import Change


def apply(store: Store, change: Change) -> None:
    ref = change.ref
    if change.effect == "replace" and change.old is None:
        # What cannot be read here is never destroyed, even by a restore.
        store.set_aside(ref.key)
    store.put(ref.type, ref.id, change.value)
    for kind in ref.kinds:
        if ref.type == kind.record and (deleted := store.all(kind.bin).get(ref.id)):
            # One id is never both in play and deleted, but a copy that differs may be the later.
            store.delete(kind.bin, ref.id)
            if deleted != change.value:
                store.add(kind.bin, deleted)
