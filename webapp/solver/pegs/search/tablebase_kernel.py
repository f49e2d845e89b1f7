"""The compiled inner loop of the tablebase. Load it with `kernels.kernel`."""

from typing import Any

import numba
import numpy as np


@numba.njit(
    "void(u8[:, ::1], i8[::1], i8[::1], i8, i8, i8[:, ::1], i8, u8[:, :, ::1], u8[::1])",
    nogil=True,
    cache=True,
)
def sweep(
    table: Any,
    blocks: Any,
    grown_at: Any,
    now: int,
    last_visit: int,
    transfers: Any,
    outer: int,
    masks: Any,
    scratch: Any,
) -> None:
    """Mark every position in `blocks` that has a jump to a marked one.

    The first `outer` jumps lead to other blocks. The rest stay in the block, and are repeated until
    they add nothing. Threads may sweep different blocks at once: marks are only ever added, and one
    that is read too early is picked up on the next visit, as `grown_at` says when it was added.
    """
    width, inner = table.shape[1], len(transfers) - outer
    for block in blocks:
        made, due = 0, outer + inner
        while made < due:
            jump = made if made < outer else outer + (made - outer) % inner
            made += 1
            touched, needed, offset = transfers[jump, 0], transfers[jump, 1], transfers[jump, 2]
            if block & touched != needed or grown_at[block ^ touched] < last_visit + (not touched):
                continue
            left, right = np.uint64(transfers[jump, 3]), np.uint64(transfers[jump, 4])
            flips, parity = block & transfers[jump, 5], 0
            while flips:
                flips, parity = flips & (flips - 1), parity ^ 1
            # Unsigned indices need no test for wrapping round, which would stop vectorising.
            first = np.uint64(-offset if offset < 0 else 0)
            shifted = np.uint64(offset if offset > 0 else 0)
            words = np.uint64(width) - first - shifted
            marks, after, legal = table[block], table[block ^ touched], masks[jump, parity]
            # Two loops, because one that reads and writes the same block is not vectorised.
            news = np.uint64(0)
            for word in range(words):
                found = after[shifted + word] << left >> right & legal[first + word]
                scratch[word] = found & ~marks[first + word]
                news |= scratch[word]
            if news:
                grown_at[block], due = now, (made if made > outer else outer) + inner
                for word in range(words):
                    marks[first + word] |= scratch[word]
