"""The address of a relay, through which the devices at a live table talk."""

import re

SERVED_RELAY = "/preview/relay"
MOST_RELAYS = 12

_PATH = r"(/[\w.~-]+)"
_ADDRESS = re.compile(
    rf"wss?://[A-Za-z0-9.-]+(:(?P<port>\d{{1,5}}))?{_PATH}*/?|{_PATH}+/?", re.ASCII
)


def is_relay(text: str) -> bool:
    """A WebSocket's address, or a path on the site's own host.

    >>> [is_relay(text) for text in ("wss://relay.example", "/relay", "https://relay.example")]
    [True, True, False]
    """
    found = _ADDRESS.fullmatch(text) if len(text) <= 100 else None
    return found is not None and int(found["port"] or 0) < 2**16
