"""Tell the Keeper's own browser, which is shown the secrets, from everybody else's."""

import re
from collections.abc import Iterable
from ipaddress import ip_address

_OWN_NAME = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
# A tunnel or a proxy on this machine connects from it, on behalf of somebody who is not here.
_PASSED_ON = re.compile(r"via|.*forward.*|.*-ip|(ngrok|cf|tailscale)-.*", re.IGNORECASE)


def is_own_machine(peer: str, headers: Iterable[tuple[str, str]]) -> bool:
    """Anybody can write a `Host`, and any web site can point its name at this machine, so both count.

    >>> is_own_machine("127.0.0.1", [("Host", "localhost:8000")])
    True
    >>> is_own_machine("192.168.1.20", [("Host", "localhost:8000")])
    False
    """
    hosts = []
    for name, value in headers:
        if _PASSED_ON.fullmatch(name):
            return False
        if name.lower() == "host":
            hosts.append(value.strip())
    return ip_address(peer).is_loopback and len(hosts) == 1 and bool(_OWN_NAME.fullmatch(hosts[0]))
