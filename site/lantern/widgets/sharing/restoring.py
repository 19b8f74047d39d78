"""Write what a parcel holds to this device."""

from dataclasses import replace

from lantern.widgets.core.journal import LOG
from lantern.widgets.core.store import Store
from lantern.widgets.sharing.parcels import Change


def apply(store: Store, change: Change) -> None:
    place = change.place
    if change.effect == "add":
        store.write(place.key, place.kind.encode(change.value))
    elif change.old is None:
        # What cannot be read here is never destroyed, even by a restore.
        store.write(f"original/unreadable/{place.key}", store.text(place.key))
        store.write(place.key, place.kind.encode(change.value))
    else:
        store.put(place.kind, place.id, change.value)
    # Nobody is both in play and among the deleted.
    for cast in place.game.casts if place.game else ():
        for here, there in ((cast.kind, cast.bin), (cast.bin, cast.kind)):
            if place.kind == here and place.id in store.all(there):
                store.delete(there, place.id)


def has_log(store: Store) -> bool:
    return bool(store.texts(LOG.key(""), 1))


def start_log(store: Store, entries: dict[str, str]) -> None:
    """Fill an empty log. What its entries would undo did not come with them."""
    store.texts(LOG.key(""))  # Asked for once, and not entry by entry.
    for key, text in entries.items():
        store.write(key, LOG.encode(replace(LOG.decode(text), undoable=False)))
