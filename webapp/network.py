"""Network addresses: which a phone can reach, and which count as one. Contacts nothing."""

from ipaddress import IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

import ifaddr

VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "hyper-v",
)
TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the room's Wi-Fi first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        unlikely = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS + TUNNELS)
        for entry in adapter.ips:
            if not isinstance(entry.ip, str):
                continue
            address = ip_address(entry.ip)
            if not (address.is_loopback or address.is_link_local):
                at_home = entry.ip.startswith("192.168.")
                ranked.append((unlikely, not address.is_private, not at_home, entry.ip))
    return [address for *_, address in sorted(ranked)]


def is_local_only(url: str) -> bool:
    """Whether the address means "this device", so that on a phone it would mean the phone."""
    host = (urlsplit(url).hostname or "localhost").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def household(address: str) -> str:
    """What a limit counts against: the address, or for IPv6 the /64 that a home picks from."""
    try:
        six = IPv6Address(address)
    except ValueError:
        return address
    return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
