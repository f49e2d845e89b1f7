"""Rate limits, for each browser and for each address. Each server counts for itself."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from flask import abort, current_app, request
from limits import RateLimitItem, parse_many
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from webapp.limits import WRONG_CODES, Rates
from webapp.solver import Plural
from webapp.views.rooms.visitor import token_for


class Counters(MovingWindowRateLimiter):
    def __init__(self) -> None:
        super().__init__(MemoryStorage())


def check(rates: Rates) -> None:
    """Refuse the request if either allowance is used up."""
    _require(rates, Counters.test)


def spend(rates: Rates) -> None:
    _require(rates, Counters.hit)


def _require(rates: Rates, allows: Callable[[Counters, RateLimitItem, str], bool]) -> None:
    """Apply each limit, the browser's first, so that one pupil cannot use up the school's."""
    counters: Counters = current_app.extensions["rates"]
    for limit, key in _limits(rates):
        if not allows(counters, limit, key):
            _refuse(rates, counters.get_window_stats(limit, key).reset_time)


def _limits(rates: Rates) -> list[tuple[RateLimitItem, str]]:
    keys = token_for("rates"), _network(request.remote_addr or "")
    pairs = zip(rates, keys, strict=True)
    return [(limit, f"{rates}/{key}") for text, key in pairs for limit in parse_many(text)]


def _network(address: str) -> str:
    """Return the address, or for IPv6 the /64 that its client can choose from."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def _refuse(rates: Rates, until: float) -> None:
    seconds = max(math.ceil(until - time.time()), 1)
    minutes = math.ceil(seconds / 60)
    if rates == WRONG_CODES:
        cause = Plural(
            "Too many wrong codes have been tried from here. "
            "Use the join link or its QR code, or try again in %(count)s minute.",
            "Too many wrong codes have been tried from here. "
            "Use the join link or its QR code, or try again in %(count)s minutes.",
            minutes,
        )
    else:
        cause = Plural(
            "Too many rooms have been opened from here. Try again in %(count)s minute.",
            "Too many rooms have been opened from here. Try again in %(count)s minutes.",
            minutes,
        )
    abort(429, cause, retry_after=seconds)
