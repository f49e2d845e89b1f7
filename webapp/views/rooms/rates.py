"""Rate limits, for each browser and for each address. Each server counts for itself."""

import math
import time
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from flask import abort, current_app, request

from webapp.limits import WRONG_CODES, Rates
from webapp.solver import Plural
from webapp.views.rooms.visitor import token_for


def check(rates: Rates) -> None:
    """Refuse the request if either allowance is used up."""
    _require(rates, is_spent=False)


def spend(rates: Rates) -> None:
    _require(rates, is_spent=True)


def _require(rates: Rates, is_spent: bool) -> None:
    """Apply each limit, the browser's first, so that one pupil cannot use up the school's."""
    from limits import parse_many, storage, strategies  # slow to import, and only rooms need it

    extensions = current_app.extensions
    if "rates" not in extensions:
        extensions.setdefault("rates", strategies.MovingWindowRateLimiter(storage.MemoryStorage()))
    counters = extensions["rates"]
    allows = counters.hit if is_spent else counters.test
    visitors = token_for("rates"), _network(request.remote_addr or "")
    for text, visitor in zip(rates, visitors, strict=True):
        for limit in parse_many(text):
            if not allows(limit, key := f"{rates}/{visitor}"):
                _refuse(rates, counters.get_window_stats(limit, key).reset_time)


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
