"""The branch and bound itself. It is a kernel: call it through `jit.compiled`.

A set's *total* is the number of guesses that its secrets need, added up. A guess costs one for each
secret, and then the totals of the parts that its replies leave.
"""

from typing import Annotated, Any

import numpy as np

from webapp.solver.bulls.optimal.bounds import EVERY_GUESS

Table = Annotated[Any, np.uint8, 2]
Flags = Annotated[Any, np.bool_, 1]
Bounds = Annotated[Any, np.int16, 1]
Integers = Annotated[Any, np.int64, 1]
Estimates = Annotated[Any, np.float64, 1]

PROMISING = 3  # guesses that are tried first, to lower the limit early
HIGHEST = 32767  # of the bounds


def _by_candidates(table: Table, own: Integers, secrets: Integers, chosen: Integers) -> int:
    """Return the most different replies that a secret can get as a guess, and choose that guess."""
    most = 0
    for candidate in secrets:
        seen = 0
        for secret in secrets:
            seen |= 1 << table[secret, own[candidate]]
        if seen.bit_count() > most:
            most, chosen[0] = seen.bit_count(), own[candidate]
            if most == len(secrets):
                break
    return most


def _bound(table: Table, own: Integers, secrets: Integers, replies: int, bounds: Bounds) -> int:
    """Fill in a lower bound on the total for every guess. Return how many passes that took.

    In a part, one secret may take one more guess, and the others take two at least. Those past the
    first `replies` take three. The masks keep numbers narrow, so that the loops vectorise well.
    """
    size, guesses = len(secrets), len(bounds)
    if size <= 2 * replies and replies <= 16:
        passes, seen = 1, np.empty(guesses, np.uint16)
        for guess in range(guesses):
            seen[guess] = 0
        for secret in secrets:
            for guess in range(guesses):
                seen[guess] |= 1 << (table[secret, guess] & 15)
        for guess in range(guesses):
            bounds[guess] = 3 * size - seen[guess].bit_count()
    else:
        passes, counts = replies, np.empty(guesses, np.uint8)
        for guess in range(guesses):
            bounds[guess] = 3 * size
        for reply in range(replies):
            for guess in range(guesses):
                counts[guess] = 0
            # Leaving secrets out only lowers the bound, if the parts are then counted as present.
            for secret in secrets[:255]:
                for guess in range(guesses):
                    counts[guess] += table[secret, guess] == reply & 255
            for guess in range(guesses):
                count, room = counts[guess], replies & 255
                bounds[guess] += (max(count, room) - room & 255) - ((count > 0) | (size > 255))
    for secret in secrets:
        bounds[own[secret]] -= 1
    return passes


def _is_lowest(places: Table, guess: int, fresh: int) -> int:
    """Return whether a guess uses the unplayed digits in order, as they are interchangeable."""
    for place in places:
        digit = 1 << place[guess]
        if fresh & digit:
            if fresh & digit - 1:
                return False
            fresh ^= digit
    return True


def _splits_alike(table: Table, secrets: Integers, guess: int, other: int) -> int:
    differences = 0
    for secret in secrets:
        differences |= table[secret, guess] ^ table[secret, other]
    return differences == 0


def _list_options(
    table: Table,
    places: Table,
    likely: Estimates,
    secrets: Integers,
    bounds: Bounds,
    limit: int,
    fresh: int,
    guesses: Integers,
    promise: Estimates,
) -> int:
    """Fill in a guess and its estimate for each split that might beat the limit. Count them."""
    found, hopeful = 0, 0
    for bound in bounds:
        hopeful += bound < limit
    slots = np.empty(2 * hopeful + 1, np.int32)
    sizes: Integers = np.empty(32, np.int64)
    for slot in range(len(slots)):
        slots[slot] = -1
    for guess in range(len(bounds)):
        if bounds[guess] >= limit or not _is_lowest(places, guess, fresh):
            continue
        signature = 0
        for secret in secrets:
            signature = signature * 31 + table[secret, guess]
        slot = (signature & 0xFFFFFFFF) % len(slots)
        if slots[slot] >= 0 and _splits_alike(table, secrets, guess, slots[slot]):
            continue
        slots[slot] = guess
        for reply in range(32):
            sizes[reply] = 0
        for secret in secrets:
            sizes[table[secret, guess]] += 1
        sizes[0], estimate, largest = 0, 0.0, 0
        for size in sizes:
            estimate += likely[size]
            largest = max(largest, size)
        if largest < len(secrets):
            guesses[found], promise[found], found = guess, estimate, found + 1
    return found


def search(
    table: Table,
    own: Integers,
    places: Table,
    least: Integers,
    likely: Estimates,
    replies: int,
    work: Integers,
    secrets: Integers,
    barred: Flags,
    fresh: int,
    limit: int,
    breadth: int,
    chosen: Integers,
) -> int:
    """Return the least total, and put its guess in `chosen`; or else a bound from `limit` up.

    `table` has a row for each secret and a column for each guess, with reply 0 for a hit. `own` is
    each secret's column. `barred` guesses are skipped here, but not deeper. With a `breadth` below
    EVERY_GUESS, only so many guesses are tried and nothing is proved; with 0, it only gives a
    bound. If `work[0]` falls below 0, the search stops and its answer means nothing.
    """
    size, codes = len(secrets), len(table[0])
    if size <= replies + 1:
        most = _by_candidates(table, own, secrets, chosen)
        if most >= size - 1:  # no other guess gets below 2 × size
            return 3 * size - 1 - most
        if limit <= 2 * size:
            return 2 * size
    bounds: Bounds = np.empty(codes, np.int16)
    passes = _bound(table, own, secrets, replies, bounds)
    work[0] -= (size + 16) * (codes + 200) * passes // 32
    for guess in range(len(barred)):
        if barred[guess]:
            bounds[guess] = HIGHEST
    floor, best, chosen[0] = HIGHEST, -1, -1
    for bound in bounds:
        floor = min(floor, bound)
    if floor >= limit or not breadth or work[0] < 0:
        return floor

    guesses, promise = np.empty(codes, np.int64), np.empty(codes, np.float64)
    options = _list_options(
        table, places, likely, secrets, bounds, min(limit, HIGHEST), fresh, guesses, promise
    )
    starts, ends = np.empty(replies + 1, np.int64), np.empty(replies, np.int64)
    floors, parts = np.empty(replies, np.int64), np.empty(size, np.int64)
    work[0] -= (3 * size + 60) * options
    for turn in range(min(options, breadth)):
        if turn < PROMISING or breadth < EVERY_GUESS:
            pick = turn
            for other in range(turn, options):
                if promise[other] < promise[pick]:
                    pick = other
            guesses[turn], guesses[pick] = guesses[pick], guesses[turn]
            promise[pick] = promise[turn]
        guess = guesses[turn]
        if floor >= limit or work[0] < 0:
            break
        if bounds[guess] >= limit:
            continue
        work[0] -= 20 * (size + replies)
        for reply in range(replies + 1):
            starts[reply] = 0
        for secret in secrets:
            starts[table[secret, guess] + 1] += 1
        total = size - least[starts[1]]  # a hit needs no more
        for reply in range(replies):
            floors[reply], ends[reply] = least[starts[reply + 1]], starts[reply]
            total += floors[reply]
            starts[reply + 1] += starts[reply]
        for secret in secrets:
            parts[ends[table[secret, guess]]] = secret
            ends[table[secret, guess]] += 1
        unplayed = fresh
        for place in places:
            unplayed &= ~(1 << place[guess])
        # Cheap bounds for all the parts often spare the full search of any.
        for in_full in range(2):
            for reply in range(1, replies):
                if total < limit and ends[reply] - starts[reply] > 2:
                    found = search(
                        table, own, places, least, likely, replies, work,
                        parts[starts[reply] : ends[reply]], barred[:0], unplayed,
                        floors[reply] + limit - total, in_full * breadth, chosen,
                    )  # fmt: skip
                    total += max(found - floors[reply], 0)
                    floors[reply] = max(found, floors[reply])
        if total < limit:
            limit, best = total, guess
    chosen[0] = best
    return limit
