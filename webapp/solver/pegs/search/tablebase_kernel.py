"""The compiled inner loop of the tablebase."""

import numba
import numpy as np
from numpy.typing import NDArray


@numba.njit(nogil=True)
def sweep(
    table: NDArray[np.uint64],
    blocks: NDArray[np.int64],
    grown_in: NDArray[np.int64],
    number: int,
    transfers: NDArray[np.int64],
    masks: NDArray[np.uint64],
    scratch: NDArray[np.uint64],
) -> None:
    """In each of `blocks`, marks every position that has a jump to a marked one.

    Threads may sweep different blocks at once. Marks are only ever added, and one that a thread
    reads too early is picked up by the next sweep, as `grown_in` notes the sweep that added it.
    """
    width = table.shape[1]
    for block in blocks:
        for jump in range(len(transfers)):
            touched, needed = transfers[jump, 0], transfers[jump, 1]
            if block & touched != needed or grown_in[block ^ touched] < number - 1:
                continue
            offset = transfers[jump, 2]
            left, right = np.uint64(transfers[jump, 3]), np.uint64(transfers[jump, 4])
            flips, parity = block & transfers[jump, 5], 0
            while flips:
                flips, parity = flips & (flips - 1), parity ^ 1
            first, last = max(0, -offset), min(width, width - offset)
            marks = table[block, first:last]
            after = table[block ^ touched, first + offset : last + offset]
            legal = masks[jump, parity, first:last]
            # Two loops, because one that reads and writes the same block is not vectorised.
            news = np.uint64(0)
            for word in range(last - first):
                scratch[word] = after[word] << left >> right & legal[word] & ~marks[word]
                news |= scratch[word]
            if news:
                grown_in[block] = number
                for word in range(last - first):
                    marks[word] |= scratch[word]
