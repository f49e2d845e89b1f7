"""Listening sockets, and who can reach them."""

import socket
from ipaddress import ip_address


def listen(host: str, port: int) -> socket.socket:
    """Open a listening socket. On `::` it takes IPv4 too, where the system can."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    # Not left to waitress: on Windows its SO_REUSEADDR would share a busy port without a word.
    return socket.create_server((host, port), family=family, dualstack_ipv6=both)


def own_host(listener: socket.socket) -> str:
    """Return the host for a browser on this machine: IPv4 if it can, as `::1` may not exist."""
    if not is_on_every_address(listener):
        return str(listener.getsockname()[0])
    return "127.0.0.1" if 4 in ip_versions(listener) else "::1"


def is_on_every_address(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_unspecified


def is_on_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def ip_versions(listener: socket.socket) -> list[int]:
    if listener.family == socket.AF_INET:
        return [4]
    return [6] if listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) else [4, 6]
