"""What any tap may ask about a live table, without fetching the code that runs one."""

from lantern.widgets.core.stamps import fields_of
from lantern.widgets.core.store import LIVE, Store

# `shell/js/trips.js` sends it with every action.
OPEN_TABLE = f"{LIVE}table/open"


def is_live(store: Store) -> bool:
    """Whether this campaign has a live table, as its game master or as a guest."""
    return store.text(OPEN_TABLE) is not None


def is_seated(store: Store, id: str) -> bool:
    """Whether this character is played on a phone at this campaign's live table."""
    seats = fields_of(store.text(OPEN_TABLE)).get("seats")
    held = seats.values() if isinstance(seats, dict) else ()
    return bool(id) and any(isinstance(each, dict) and each.get("character") == id for each in held)
