"""Positions as 64-bit words, a bit for each hole, worked on in bulk with NumPy."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from webapp.solver.budget import Budget
from webapp.solver.pegs.boards import Board, Hole, Jump

Bits = int  # a set of holes
Positions = NDArray[np.uint64]
Indices = NDArray[np.intp]

WIDEST_FIELD = 12  # bits: a table with a row for each value of a field stays in the CPU's cache
BATCH = 8192  # positions worked on between two looks at the budget
LONGEST_SORT = 1_000_000  # positions: a sort cannot be stopped part-way
SYMMETRY_BITS = 4  # a board has at most 12 symmetries


def bits_of(holes: Iterable[Hole]) -> Bits:
    return sum(1 << hole for hole in holes)


def as_positions(pegs: Iterable[Hole]) -> Positions:
    return np.array([bits_of(pegs)], np.uint64)


def holes_in(bits: Bits) -> frozenset[Hole]:
    return frozenset(hole for hole in range(bits.bit_length()) if bits >> hole & 1)


def jump_masks(board: Board) -> dict[Jump, tuple[Bits, Bits]]:
    """Return each jump's three holes, and the two of them that need pegs, in the board's order."""
    return {jump: (bits_of(jump), bits_of(jump[:2])) for jump in board.jumps}


def predecessors(board: Board, pegs: Bits) -> list[Bits]:
    """Return the positions from which one jump leads to this one."""
    return [
        pegs ^ bits_of(jump)
        for jump in board.jumps
        if pegs >> jump.end & 1 and not (pegs >> jump.start | pegs >> jump.over) & 1
    ]


def batches(positions: Positions) -> Iterator[Positions]:
    """Split positions into batches. There is at least one, even if it is empty."""
    return (positions[start : start + BATCH] for start in range(0, len(positions) or 1, BATCH))


def in_batches(
    work: Callable[[Positions], NDArray[Any]], positions: Positions, budget: Budget
) -> NDArray[Any]:
    results = []
    for batch in batches(positions):
        budget.check()
        results.append(work(batch))
    return np.concatenate(results)


def distinct(positions: Positions, budget: Budget) -> Positions:
    """Sort positions and drop repeats. `np.unique` hashes first, and is several times slower."""
    budget.check()
    if len(positions) > LONGEST_SORT:
        pivot = np.sort(positions[:: len(positions) // 64])[32]
        is_low = positions < pivot
        if is_low.any():
            return np.concatenate(
                [distinct(positions.compress(each), budget) for each in (is_low, ~is_low)]
            )
    ordered = np.sort(positions)
    is_new = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=is_new[1:])
    return ordered[is_new]


class WeightSum:
    """Combines the weights of a position's pegs, by one look-up for each field of its bits.

    A hole's weight is a number or a row of numbers. `if_empty` weighs the holes with no peg.
    """

    def __init__(
        self,
        weights: NDArray[Any],
        combine: np.ufunc = np.add,
        if_empty: NDArray[Any] | None = None,
    ) -> None:
        if_empty = np.zeros_like(weights) if if_empty is None else if_empty
        self._combine = combine
        self._width = math.ceil(len(weights) / math.ceil(len(weights) / WIDEST_FIELD))
        self._tables = []
        for first in range(0, len(weights), self._width):
            table = np.zeros_like(weights[:1])
            for hole in range(first, min(first + self._width, len(weights))):
                halves = [combine(table, if_empty[hole]), combine(table, weights[hole])]
                table = np.concatenate(halves)
            self._tables.append(table)

    def __call__(self, positions: Positions) -> NDArray[Any]:
        words, first = positions.view(np.int64), self._tables[0]
        total: NDArray[Any] = first.take(words & len(first) - 1, axis=0)
        for field, table in enumerate(self._tables[1:], 1):
            rows = words >> field * self._width & len(table) - 1
            self._combine(total, table.take(rows, axis=0), out=total)
        return total


class SymmetryGroup:
    """Symmetries of a board, a row for each with the identity first, applied to many positions."""

    def __init__(self, symmetries: Indices) -> None:
        self.symmetries = symmetries
        self._bits = np.zeros((len(symmetries), 65), np.uint64)  # the last column is for no peg
        self._bits[:, : symmetries.shape[1]] = bits = np.uint64(1) << symmetries.astype(np.uint64)
        # Where there is room, each image is numbered in its lowest bits, so one minimum gets both.
        self._is_numbered = symmetries.shape[1] + SYMMETRY_BITS <= 64
        weights, numbers = bits.T.copy(), np.zeros_like(bits.T)
        if self._is_numbered:
            weights <<= np.uint64(SYMMETRY_BITS)
            numbers[0] = np.arange(len(symmetries))
        self._images = WeightSum(weights + numbers, if_empty=numbers)

    def keeping(self, holes: Collection[Hole]) -> "SymmetryGroup":
        """Return the symmetries that take these holes to themselves."""
        keeps = np.isin(self.symmetries[:, [*holes]], [*holes]).all(axis=1)
        return self if keeps.all() else SymmetryGroup(self.symmetries[keeps])

    def canonical(self, positions: Positions) -> tuple[Positions, Indices]:
        """Return the least image of each position, and the row of `symmetries` that gives it."""
        if len(self.symmetries) == 1:
            return positions, np.zeros(len(positions), np.intp)
        images = self._images(positions)
        least = reduce(np.minimum, images.T)
        if not self._is_numbered:
            return least, images.argmin(axis=1)
        return least >> SYMMETRY_BITS, (least & (1 << SYMMETRY_BITS) - 1).view(np.intp)

    def image(self, pegs: Positions, rows: Indices) -> Positions:
        """Return where each row of `symmetries` takes a lone peg. No peg stays none."""
        images: Positions = self._bits[rows, np.bitwise_count(pegs - np.uint64(1))]
        return images


class MoveGenerator:
    """Makes every legal jump in many positions at once."""

    def __init__(self, board: Board) -> None:
        self.starts, _, self.ends = np.array(board.jumps, np.intp).reshape(-1, 3).T
        self._touched = np.array([bits_of(jump) for jump in board.jumps], np.uint64)
        # Rows are padded to a power of two, so that a shift and a mask can take an index apart.
        self._row_bits = max(len(board.jumps) - 1, 63).bit_length()
        by_peg, by_gap = np.ones((2, len(board.holes), 1 << self._row_bits), bool)
        for number, jump in enumerate(board.jumps):
            by_peg[:, number] = [hole == jump.end for hole in board.holes]
            by_gap[:, number] = [hole in (jump.start, jump.over) for hole in board.holes]
        packed = np.packbits([by_peg, by_gap], axis=2).view(np.uint64)
        self._blocked = WeightSum(packed[0], np.bitwise_or, if_empty=packed[1])

    def __call__(self, positions: Positions) -> tuple[Indices, Indices, Positions]:
        """Return each legal jump's parent (by index, ascending), its own index, and its child."""
        legal = np.flatnonzero(np.unpackbits(~self._blocked(positions).view(np.uint8)).view(bool))
        parents, jumps = legal >> self._row_bits, legal & (1 << self._row_bits) - 1
        return parents, jumps, positions.take(parents) ^ self._touched.take(jumps)


move_generator = lru_cache(maxsize=32)(MoveGenerator)
