"""The networks that this machine is on, with the likeliest to hold a class first."""

import re
import socket
from collections.abc import Sequence
from enum import IntEnum
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

import psutil


class Kind(IntEnum):
    WIFI = 0
    CABLE = 1
    UNKNOWN = 2
    VIRTUAL = 3  # of a VPN, a container or a virtual machine


# By the adapter's name on Linux, macOS or Windows. A Mac's en0 may be Wi-Fi or a cable.
KINDS = {
    Kind.VIRTUAL: r"^(br-|bridge|cni|docker|flannel|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth"
    r"|virbr|vmnet|wg|zt)|bluetooth|tailscale|virtual|vmware|vpn|wireguard|zerotier",
    Kind.WIFI: r"^wl|wi-?fi|wireless",
    Kind.CABLE: r"^(eth|en[opsx])",
}


class Network(NamedTuple):
    adapter: str
    address: str  # this machine's
    kind: Kind


def networks(ip_versions: Sequence[int] = (4, 6)) -> list[Network]:
    """Return each address that another machine might reach, on the adapters that are connected."""
    try:
        states, adapters = psutil.net_if_stats(), psutil.net_if_addrs()
    except OSError:  # a sandbox may not say, and the server must go on
        return []
    found = [
        Network(adapter, each.address, _kind_of(adapter))
        for adapter, addresses in adapters.items()
        for each in addresses
        if adapter in states
        and states[adapter].isup
        and each.family in (socket.AF_INET, socket.AF_INET6)
        and (address := ip_address(each.address)).version in ip_versions
        and not (address.is_loopback or address.is_link_local)
    ]
    return sorted(found, key=_unlikeliness)


def unmapped(text: str) -> IPv4Address | IPv6Address:
    """Read an address. A socket that takes both versions gives 10.0.0.1 as ::ffff:10.0.0.1."""
    address = ip_address(text)
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def site_at(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _kind_of(adapter: str) -> Kind:
    return next((kind for kind in KINDS if re.search(KINDS[kind], adapter.lower())), Kind.UNKNOWN)


def _unlikeliness(network: Network) -> tuple[object, ...]:
    adapter, address, kind = network
    is_router = address.endswith(".1")  # as a machine is for its virtual machines
    return kind is Kind.VIRTUAL, ":" in address, is_router, kind, adapter
