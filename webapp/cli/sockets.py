"""The server's socket, and the addresses at which it can be reached."""

import errno
import socket
import sys
from ipaddress import ip_address

import ifaddr


def listen(host: str, port: int) -> socket.socket:
    """Open the server's socket, or exit. On `::` it takes IPv4 too, where the system can."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    # Not left to waitress: on Windows its SO_REUSEADDR would share a busy port without a word.
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is already in use. Choose another with --port.")
        sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}")


def own_host(listener: socket.socket) -> str:
    """Return the host for a browser on this machine: IPv4 if it can, as `::1` may not exist."""
    bound = ip_address(listener.getsockname()[0])
    if not bound.is_unspecified:
        return str(bound)
    return "127.0.0.1" if 4 in _ip_versions(listener) else "::1"


def network_hosts(listener: socket.socket) -> list[str]:
    """Return the hosts for other machines, IPv4 first, if the socket is on every address."""
    if not ip_address(listener.getsockname()[0]).is_unspecified:
        return []
    addresses = [
        ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    ]
    return [
        str(address)
        for version in _ip_versions(listener)
        for address in addresses
        if address.version == version and not (address.is_loopback or address.is_link_local)
    ]


def url_at(host: str, port: int, prefix: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{prefix}/"


def _ip_versions(listener: socket.socket) -> list[int]:
    if listener.family == socket.AF_INET:
        return [4]
    return [6] if listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) else [4, 6]
