"""The address at which a phone on the same network finds this computer."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Home routers use the first. Containers and VPNs, which no phone can reach, favour the last.
_LIKELIEST_FIRST = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = ("docker", "br-", "virbr", "vboxnet", "vmnet", "veth", "tun", "utun", "wg", "tailscale")


def address_for_phones(host: str) -> str:
    """Given what the server listens on. Empty if no other device can reach it."""
    if host not in ("0.0.0.0", ""):
        return "" if host == "localhost" or host.startswith("127.") else host
    adapters = ifaddr.get_adapters()
    return likeliest(
        (adapter.nice_name, found.ip)
        for adapter in adapters
        for found in adapter.ips
        if isinstance(found.ip, str)
    )


def likeliest(adapters: Iterable[tuple[str, str]]) -> str:
    """Of each network adapter's name and address.

    >>> likeliest([("lo", "127.0.0.1"), ("virbr0", "192.168.122.1"), ("wlan0", "10.0.0.7")])
    '10.0.0.7'
    >>> likeliest([("en5", "172.20.0.2"), ("en0", "192.168.1.20")])
    '192.168.1.20'
    >>> likeliest([("lo", "127.0.0.1")])
    ''
    """

    def rank(adapter: tuple[str, str]) -> list[bool]:
        name, address = adapter
        outside = [IPv4Address(address) not in network for network in _LIKELIEST_FIRST]
        return [name.lower().startswith(_VIRTUAL), *outside]

    usable = [each for each in adapters if not each[1].startswith(("127.", "169.254."))]
    return min(usable, key=rank)[1] if usable else ""
