"""The compiled branch and bound. Load it with `kernels.kernel`.

A set's *total* is the number of guesses that its secrets need, added up. A guess costs one for each
secret, and then the totals of the parts that its replies leave.
"""

from typing import Any

import numba
import numpy as np

from webapp.solver.bulls.optimal.bounds import EVERY_GUESS

PROMISING = 3  # guesses that are tried first, to lower the limit early


@numba.njit(nogil=True)
def _by_candidates(table: Any, own: Any, secrets: Any) -> tuple[int, int]:
    """Return the most different replies that a secret can get as a guess, and that guess."""
    most = best = 0
    for candidate in secrets:
        seen = replies = 0
        for secret in secrets:
            reply = table[secret, own[candidate]]
            replies += 1 - (seen >> reply & 1)
            seen |= 1 << reply
        if replies > most:
            most, best = replies, own[candidate]
            if most == len(secrets):
                break
    return most, best


@numba.njit(nogil=True)
def _passes(size: int, replies: int) -> int:
    """Count the passes that `_bounds` makes: one for a few secrets, or else one for each reply."""
    return 1 if size <= 2 * replies and replies <= 16 else replies


@numba.njit(nogil=True)
def _bounds(table: Any, own: Any, secrets: Any, replies: int) -> Any:
    """Return a lower bound on the total for every guess. The loops are written to vectorise.

    In a part, one secret may take one more guess, and the others take two at least. Those past the
    first `replies` take three.
    """
    size, guesses = len(secrets), table.shape[1]
    bounds = np.full(guesses, 3 * size, np.int16)
    if _passes(size, replies) == 1:
        seen = np.zeros(guesses, np.uint16)
        for secret in secrets:
            row = table[secret]
            for guess in range(guesses):
                seen[guess] |= np.uint16(np.uint16(1) << np.uint16(row[guess] & 15))
        for guess in range(guesses):
            bits = seen[guess]
            bits = np.uint16(bits - (bits >> 1 & 0x5555))
            bits = np.uint16((bits & 0x3333) + (bits >> 2 & 0x3333))
            bits = np.uint16((bits + (bits >> 4)) & 0x0F0F)
            bounds[guess] -= np.int16((bits + (bits >> 8)) & 31)
    else:
        counts = np.empty(guesses, np.uint8)
        for reply in range(replies):
            counts[:] = 0
            # Leaving secrets out only lowers the bound, if the parts are then counted as present.
            for secret in secrets[:255]:
                row = table[secret]
                for guess in range(guesses):
                    counts[guess] += np.uint8(row[guess] == np.uint8(reply))
            present, room = np.uint8(size > 255), np.uint8(replies)
            for guess in range(guesses):
                count = counts[guess]
                bounds[guess] += np.int16(max(count, room) - room) - np.int16(
                    max(min(count, np.uint8(1)), present)
                )
    for secret in secrets:
        bounds[own[secret]] -= 1
    return bounds


@numba.njit(nogil=True)
def _is_lowest(places: Any, guess: int, fresh: int) -> bool:
    """Return whether a guess uses the unplayed digits in order, as they are interchangeable."""
    for place in range(len(places)):
        digit = 1 << places[place, guess]
        if fresh & digit:
            if fresh & digit - 1:
                return False
            fresh ^= digit
    return True


@numba.njit(nogil=True)
def _options(
    table: Any, places: Any, likely: Any, secrets: Any, bounds: Any, limit: int, fresh: int
) -> tuple[Any, Any]:
    """Return one guess for each split that might beat the limit, and their estimated totals."""
    guesses, promise, found = np.empty(len(bounds), np.int64), np.empty(len(bounds)), 0
    hopeful = 0
    for guess in range(len(bounds)):
        hopeful += bounds[guess] < limit
    slots = np.full(2 * hopeful + 1, -1, np.int32)
    sizes = np.zeros(32, np.int64)
    for guess in range(len(bounds)):
        if bounds[guess] >= limit or not _is_lowest(places, guess, fresh):
            continue
        signature = 0
        for secret in secrets:
            signature = signature * 31 + table[secret, guess] & 0xFFFFFFFFFFFF
        slot, twin = np.uint32(signature) % np.uint32(len(slots)), False
        if slots[slot] >= 0:
            twin = True
            for secret in secrets:
                twin &= table[secret, guess] == table[secret, slots[slot]]
        if twin:
            continue
        slots[slot] = guess
        for secret in secrets:
            sizes[table[secret, guess]] += 1
        sizes[0], estimate, largest = 0, 0.0, 0
        for reply in range(32):
            estimate, largest = estimate + likely[sizes[reply]], max(largest, sizes[reply])
            sizes[reply] = 0
        if largest < len(secrets):
            guesses[found], promise[found], found = guess, estimate, found + 1
    return guesses[:found], promise[:found]


@numba.njit(
    "UniTuple(i8, 2)(u1[:, ::1], i8[::1], u1[:, ::1], i4[::1], f8[::1], i8, i8[::1],"
    " i8[::1], b1[::1], i8, i8, i8)",
    nogil=True,
    cache=True,
)
def search(
    table: Any,
    own: Any,
    places: Any,
    least: Any,
    likely: Any,
    replies: int,
    work: Any,
    secrets: Any,
    barred: Any,
    fresh: int,
    limit: int,
    breadth: int,
) -> tuple[int, int]:
    """Return the least total and its guess, or a bound from `limit` up if none is below it.

    `table` has a row for each secret and a column for each guess, with reply 0 for a hit. `own` is
    each secret's column. `barred` guesses are skipped here, but not deeper. With a `breadth` below
    EVERY_GUESS, only so many guesses are tried and nothing is proved; with 0, it only gives a
    bound. If `work[0]` falls below 0, the search stops and its answer means nothing.
    """
    size = len(secrets)
    if size <= replies + 1:
        most, guess = _by_candidates(table, own, secrets)
        if most >= size - 1:  # no other guess gets below 2 × size
            return 3 * size - 1 - most, guess
        if limit <= 2 * size:
            return 2 * size, -1
    work[0] -= (size + 16) * (table.shape[1] + 200) * _passes(size, replies) // 32
    bounds = _bounds(table, own, secrets, replies)
    for guess in range(len(barred)):
        if barred[guess]:
            bounds[guess] = 32767
    floor: Any = np.int16(32767)
    for guess in range(len(bounds)):
        floor = min(floor, bounds[guess])
    if floor >= limit or not breadth or work[0] < 0:
        return floor + 0, -1  # as a 64-bit number

    guesses, promise = _options(table, places, likely, secrets, bounds, min(limit, 32767), fresh)
    best, none = -1, barred[:0]
    starts, ends = np.empty(replies + 1, np.int64), np.empty(replies, np.int64)
    floors, parts = np.empty(replies, np.int64), np.empty_like(secrets)
    work[0] -= (3 * size + 60) * len(guesses)
    for turn in range(min(len(guesses), breadth)):
        if turn < PROMISING or breadth < EVERY_GUESS:
            pick = turn
            for other in range(turn, len(guesses)):
                pick = other if promise[other] < promise[pick] else pick
            guesses[turn], guesses[pick] = guesses[pick], guesses[turn]
            promise[pick] = promise[turn]
        guess = guesses[turn]
        if floor >= limit or work[0] < 0:
            break
        if bounds[guess] >= limit:
            continue
        work[0] -= 20 * (size + replies)
        starts[:] = 0
        for secret in secrets:
            starts[table[secret, guess] + 1] += 1
        total = size
        for reply in range(replies):
            floors[reply] = least[starts[reply + 1]] if reply else 0
            total += floors[reply]
            ends[reply] = starts[reply]
            starts[reply + 1] += starts[reply]
        for secret in secrets:
            parts[ends[table[secret, guess]]] = secret
            ends[table[secret, guess]] += 1
        unplayed = fresh
        for place in range(len(places)):
            unplayed &= ~(1 << places[place, guess])
        # Cheap bounds for all the parts often spare the full search of any.
        for depth in (0, breadth):
            for reply in range(1, replies):
                if total < limit and ends[reply] - starts[reply] > 2:
                    part, spare = parts[starts[reply] : ends[reply]], limit - total
                    found = search(
                        table, own, places, least, likely, replies, work,
                        part, none, unplayed, floors[reply] + spare, depth,
                    )[0]  # fmt: skip
                    total += max(found - floors[reply], 0)
                    floors[reply] = max(found, floors[reply])
        if total < limit:
            limit, best = total, guess
    return limit, best
