"""Reverse proxies: reading `--proxy`, and believing the headers of those that it names."""

import logging
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.proxy_headers import proxy_headers_middleware

from webapp.server.networks import unmapped

Proxies = tuple[IPv4Network | IPv6Network, ...]

MAPPED = IPv6Network("::ffff:0:0/96")


def read_proxies(text: str) -> Proxies:
    """Read a list of addresses, CIDR ranges and host names. Raise ValueError for a bad one."""
    return tuple(each for part in text.replace(",", " ").split() for each in _ranges(part))


def _ranges(text: str) -> Proxies:
    if text == "*":
        return ip_network("0.0.0.0/0"), ip_network("::/0")
    with suppress(ValueError):
        found = ip_network(text, strict=False)
        if isinstance(found, IPv6Network) and found.subnet_of(MAPPED):
            found = IPv4Network((found.network_address.ipv4_mapped, found.prefixlen - 96))
        return (found,)
    if re.search(r"[:/]|^[\d.]+$", text):  # the system would take 10.0.1 for 10.0.0.1
        raise ValueError(
            f"{text} is not an address (10.0.0.5), a range (10.0.0.0/24) or a name, with no port"
        )
    try:
        addresses = socket.getaddrinfo(text, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise ValueError(f"no address was found for the name {text} ({error})") from error
    return tuple(ip_network(unmapped(str(each[4][0]))) for each in addresses)


def behind(proxies: Proxies, app: WSGIApplication) -> WSGIApplication:
    """Take the client's address and scheme from a request's headers, if a proxy has sent it.

    Waitress alone would compare the sender's address with one other, as text.
    """
    headers = {"x-forwarded-for", "x-forwarded-proto"}
    believing = proxy_headers_middleware(app, trusted_proxy="*", trusted_proxy_headers=headers)
    has_warned = False

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        nonlocal has_warned
        sender, clients = unmapped(environ["REMOTE_ADDR"]), environ.get("HTTP_X_FORWARDED_FOR")
        if any(sender in each for each in proxies):
            if clients:  # waitress would take the end of a mapped address for a port
                environ["HTTP_X_FORWARDED_FOR"] = re.sub(r"(?i)::ffff:(?=\d+\.)", "", clients)
            return believing(environ, start_response)
        if clients and not has_warned:
            has_warned = True
            logging.getLogger(__name__).warning(
                "X-Forwarded-For from %s is ignored, as --proxy does not name that address.", sender
            )
        return app(environ, start_response)

    return application
