"""A page's Content-Security-Policy."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from markupsafe import Markup

_OWN_SITE_ONLY = (
    "default-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; object-src 'none'"
)


def security_policy(relays: Sequence[str]) -> Markup:
    """A game master may name other public relays, so a site that lists one allows them all.

    >>> security_policy(["wss://a.example", "ws://pi.local:7777/relay"]).split("; ")[-1]
    Markup("connect-src 'self' wss: ws://pi.local:7777")
    """
    addresses = [urlsplit(relay) for relay in relays if not relay.startswith("/")]
    sources = ("wss:" if each.scheme == "wss" else f"ws://{each.netloc}" for each in addresses)
    sockets = " ".join(dict.fromkeys(sources))
    return Markup(f"{_OWN_SITE_ONLY}; connect-src 'self' {sockets}" if sockets else _OWN_SITE_ONLY)
