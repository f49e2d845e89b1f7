"""The QR codes of a sheet. Each holds its puzzles, so the server need remember nothing.

The packing is part of the address format: printed sheets depend on it.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import url_for

from webapp.limits import LONGEST_IN_A_CODE, LONGEST_TEXT, MOST_IN_A_SET
from webapp.server.networks import unmapped
from webapp.solver import Message, PuzzleError
from webapp.views.parameters import present

LONGEST_IN_A_SMALL_CODE = 192  # characters: 49 modules across, as in worksheet.css
PRIVATE_DOMAINS = (".local", ".lan", ".home", ".internal", ".home.arpa")


class Code(NamedTuple):
    first: int  # the number of its first puzzle
    last: int
    link: str
    picture: str  # its address

    @property
    def is_small(self) -> bool:
        return len(self.link) <= LONGEST_IN_A_SMALL_CODE


def codes_for(site: str, addresses: Sequence[str], version: str) -> Iterator[Code]:
    """Yield as few codes as hold the puzzles in order. One that fits no code is passed over."""
    first = 1
    while first <= len(addresses):
        lasts = range(first, len(addresses) + 1)
        fitting = [*takewhile(bool, (_code(site, addresses, first, n, version) for n in lasts))]
        yield from filter(None, fitting[-1:])
        first += len(fitting) or 1


def link_to(site: str, packed: str, first: int, version: str) -> str:
    return site + _address("sheets.puzzles", packed, first, version)


def is_private(site: str) -> bool:
    """Tell whether an address means something only on the network that it is on."""
    host = (urlsplit(site).hostname or "").rstrip(".")
    try:
        return not unmapped(host).is_global
    except ValueError:
        return "." not in host or host.endswith(PRIVATE_DOMAINS)


def pack(addresses: Sequence[str]) -> str:
    return urlsafe_b64encode(zlib.compress("\n".join(addresses).encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> list[str]:
    damaged = PuzzleError(Message("That link is damaged or cut short. Scan the code again."))
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(packed + "=="), LONGEST_TEXT).decode()
    except (ValueError, zlib.error):
        raise damaged from None
    if not inflater.eof or text.count("\n") >= MOST_IN_A_SET:
        raise damaged
    return text.split("\n")


def _code(site: str, addresses: Sequence[str], first: int, last: int, version: str) -> Code | None:
    """Return the code for the puzzles with those numbers, or None if they are too long for one."""
    if sum(len(each) + 1 for each in addresses[first - 1 : last]) > LONGEST_TEXT:
        return None
    named = pack(addresses[first - 1 : last]), first, version
    code = Code(first, last, link_to(site, *named), _address("sheets.qr_code", *named))
    return code if len(code.link) <= LONGEST_IN_A_CODE else None


def _address(endpoint: str, packed: str, first: int, version: str) -> str:
    numbering = present({"first": first > 1 and first, "version": version or None})
    return url_for(endpoint, packed=packed, **numbering)
