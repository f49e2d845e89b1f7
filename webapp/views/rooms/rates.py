"""Rate limits, for each browser and for each address. Each server counts for itself."""

import math
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from flask import abort, current_app, request

from webapp.limits import WRONG_CODES, WRONG_RETURNS, Rates
from webapp.solver import Plural
from webapp.views.rooms.visitor import token_for


def check(rates: Rates) -> None:
    """Refuse the request if either allowance is used up."""
    _require(rates, is_spent=False)


def spend(rates: Rates) -> None:
    _require(rates, is_spent=True)


def _require(rates: Rates, is_spent: bool) -> None:
    """Apply the limits. A refused request is not counted, so a pupil cannot use up the school's."""
    visitors = token_for("rates"), _network(request.remote_addr or "")
    quotas = [((rates, who), e) for who, own in zip(visitors, rates, strict=True) for e in own]
    if delay := current_app.extensions["rates"].delay(quotas, is_spent):
        _refuse(rates, math.ceil(delay))


def _network(address: str) -> str:
    """Return the address, or for IPv6 the /64 that its client can choose from."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def _refuse(rates: Rates, seconds: int) -> None:
    minutes = math.ceil(seconds / 60)
    if rates == WRONG_CODES:
        cause = Plural(
            "Too many wrong codes have been tried from here. "
            "Use the join link or its QR code, or try again in %(count)s minute.",
            "Too many wrong codes have been tried from here. "
            "Use the join link or its QR code, or try again in %(count)s minutes.",
            minutes,
        )
    elif rates == WRONG_RETURNS:
        cause = Plural(
            "Too many wrong return codes have come from here. Try again in %(count)s minute.",
            "Too many wrong return codes have come from here. Try again in %(count)s minutes.",
            minutes,
        )
    else:
        cause = Plural(
            "Too many rooms have been opened from here. Try again in %(count)s minute.",
            "Too many rooms have been opened from here. Try again in %(count)s minutes.",
            minutes,
        )
    abort(429, cause, retry_after=seconds)
