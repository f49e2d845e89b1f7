"""The inner loop of the tablebase. It is a kernel: call it through `jit.compiled`."""

from typing import Annotated, Any

import numpy as np

Integers = Annotated[Any, np.int64, 1]
Words = Annotated[Any, np.uint64, 1]
Transfers = Annotated[Any, np.int64, 2]
Masks = Annotated[Any, np.uint64, 3]

ROW_WORDS = 8  # a line of the processor's cache
CHUNK = 512  # rows that stay in that cache while every jump is made in them


def sweep(
    padded: Words, slots: Integers, transfers: Transfers, masks: Masks, rows: Integers
) -> None:
    """Mark the positions in `rows` that have a jump to a marked one, taking the jumps in order.

    The table has a spare row at each end. Its rows come in blocks, and `slots` says where each
    lies in its block. No branch depends on the marks, so the processor fetches many rows at once.
    """
    found = np.empty(ROW_WORDS, np.uint64)
    for start in range(0, len(rows), CHUNK):
        for jump in range(len(transfers)):
            transfer = transfers[jump]
            touched, needed, offset = transfer[0], transfer[1], transfer[2]
            left, right, flipping = transfer[3], transfer[4], transfer[5]
            for first in range(start, min(start + CHUNK, len(rows)), 64):
                some, legal = rows[first : first + 64], 0
                for at in range(len(some)):
                    legal |= (some[at] & touched == needed) << at
                while legal:
                    row = some[(~legal & legal - 1).bit_count()]
                    legal &= legal - 1
                    before, after = _place(slots, row), _place(slots, row ^ touched) + offset
                    mask = masks[jump, (row & flipping).bit_count() & 1]
                    # Two loops, because one that reads and writes the table is not vectorised.
                    for word in range(ROW_WORDS):
                        found[word] = padded[after + word] << left >> right & mask[word]
                    for word in range(ROW_WORDS):
                        padded[before + word] |= found[word]


def _place(slots: Integers, row: int) -> int:
    """Return the index of a row's first word."""
    slot: int = slots[row & len(slots) - 1]
    return (1 + (row & -len(slots)) + slot) * ROW_WORDS
