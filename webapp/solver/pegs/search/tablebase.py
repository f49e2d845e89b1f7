"""A bit for every position of a board, set if it can be won: 64 MiB for an English goal.

The tablebase is grown backwards from the finish, so it holds for any position, however that arose.
The colours of the pegs are the same in all of them, which settles four English holes once the other
29 are known. Those 29 are the bits of a position's index. A jump then moves an index by a fixed
amount, so it can be made in 64 positions at once by a shift and a mask.
"""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from webapp.solver import cache as disk
from webapp.solver.budget import Budget
from webapp.solver.pegs.boards import Board, Hole, Jump
from webapp.solver.pegs.colours import colourings
from webapp.solver.pegs.search.bitboards import Positions, WeightSum
from webapp.solver.pegs.search.goals import Goal
from webapp.solver.steps import Step, Working

MOST_INDEX_BITS = 29
WORD_BITS = 6  # an index is, from the top: a block, a word in that block, a bit in that word
BLOCK_BITS = 15
USUAL_SWEEPS = 12
KEPT_IN_MEMORY = 3
THREADS = min(os.cpu_count() or 1, 4)


@dataclass(frozen=True)
class Swept(Step):
    """The tablebase is not ready yet."""

    sweeps: int

    @property
    def done(self) -> float:
        """An estimate: only a sweep that adds nothing shows that it was the last."""
        return self.sweeps / max(USUAL_SWEEPS, self.sweeps + 1)


@dataclass(frozen=True)
class Indexing:
    """Which holes are bits of the index, and how the others follow from those."""

    bit_of: dict[Hole, int]
    deciders: dict[Hole, int]  # the index bits whose parity says whether the hole has a peg

    @property
    def fits(self) -> bool:
        """Whether the board can have a tablebase."""
        return WORD_BITS <= len(self.bit_of) <= MOST_INDEX_BITS

    def value_of(self, hole: Hole) -> int:
        """What a peg in the hole adds to a position's index."""
        return 1 << self.bit_of[hole] if hole in self.bit_of else 0


@lru_cache(maxsize=32)
def indexing(board: Board) -> Indexing:
    # A peg's effect on the colours' parities, as two bits for each colouring. No jump has any.
    effects = [
        sum(each.colours[hole] + 1 << 2 * number for number, each in enumerate(colourings(board)))
        for hole in board.holes
    ]
    settled: list[Hole] = []
    standing_for: dict[int, set[Hole]] = {0: set()}  # the settled holes that have each effect
    for hole in sorted(board.holes, key=lambda hole: sum(hole in jump for jump in board.jumps)):
        in_line = any(hole in jump and set(settled) & set(jump) for jump in board.jumps)
        if effects[hole] not in standing_for and not in_line:
            settled.append(hole)
            standing_for |= {
                effect ^ effects[hole]: holes | {hole} for effect, holes in standing_for.items()
            }
    if not set(effects) <= set(standing_for):
        settled = []
    free = [hole for hole in board.holes if hole not in settled]
    deciders = {
        hole: sum(1 << bit for bit, each in enumerate(free) if hole in standing_for[effects[each]])
        for hole in settled
    }
    return Indexing({hole: bit for bit, hole in enumerate(free)}, deciders)


class Tablebase:
    """Any thread that needs it helps to grow it, so a search that is stopped wastes nothing."""

    def __init__(self, goal: Goal) -> None:
        self._goal, self._index = goal, indexing(goal.board)
        self._name = f"tablebase-1-{goal.label}"
        self._block_bits = min(BLOCK_BITS, len(self._index.bit_of))
        self._lock = threading.Lock()
        self._sweeps = 0
        stored = disk.load(self._name, ["table"])
        self.ready = stored is not None
        self.table: NDArray[np.uint64] = stored[0] if stored else self._finishes_only()

    def grow(self, budget: Budget) -> Working[None]:
        while not self.ready:
            yield Swept(self._sweeps)
            budget.check()
            with self._lock:
                if not self.ready:
                    self._sweep()

    def winnable(self, positions: Positions, goal: Goal) -> NDArray[np.bool_]:
        """`goal` is that of the positions: the one for which the tablebase was fetched."""
        indices = _bearings(goal)[1](positions)
        words = self.table.take((indices >> WORD_BITS).view(np.int64))
        return np.asarray(words >> (indices & (1 << WORD_BITS) - 1) & 1, bool)

    def _finishes_only(self) -> NDArray[np.uint64]:
        table = np.zeros(1 << len(self._index.bit_of) - WORD_BITS, np.uint64)
        for finish in self._goal.finishes:
            word, bit = divmod(self._index.value_of(finish), 1 << WORD_BITS)
            table[word] |= np.uint64(1 << bit)
        return table

    def _sweep(self) -> None:
        from webapp.solver.pegs.search.tablebase_kernel import sweep

        table = self.table.reshape(-1, 1 << self._block_bits - WORD_BITS)
        if not self._sweeps:
            self._grown_in = np.where(table.any(axis=1), 0, -1)
            transfers, masks = zip(*map(self._transfer, self._goal.board.jumps), strict=True)
            self._jumps = np.array(transfers), np.array(masks)
        number = self._sweeps + 1
        # Most jumps lead to a block with fewer pegs, which is then already up to date.
        blocks = np.argsort(np.bitwise_count(np.arange(len(table))), kind="stable")

        def sweep_share(thread: int) -> None:
            share = blocks[thread::THREADS].copy()
            sweep(table, share, self._grown_in, number, *self._jumps, np.empty_like(table[0]))

        with ThreadPoolExecutor(THREADS) as pool:
            list(pool.map(sweep_share, range(THREADS)))
        self._sweeps = number
        if number not in self._grown_in:
            self.ready = True
            disk.save(self._name, {"table": self.table})

    def _transfer(self, jump: Jump) -> tuple[list[int], NDArray[np.uint64]]:
        """Where the kernel finds the position after a jump, and in which positions it is legal.

        A settled hole depends on the block as well, so there is a mask for each parity of that.
        """
        in_block = np.arange(1 << self._block_bits)
        legal = np.ones((2, len(in_block)), bool)
        touched = needed = offset = shift = flipping = 0
        for hole, has_peg in zip(jump, (True, True, False), strict=True):
            value, sign = self._index.value_of(hole), -1 if has_peg else 1
            if hole in self._index.deciders:
                deciders, finish = self._index.deciders[hole], min(self._goal.finishes)
                at_zero = (hole == finish) ^ bool(self._index.value_of(finish) & deciders)
                parity = np.bitwise_count(in_block & deciders) & 1 ^ at_zero
                legal &= np.array([parity, parity ^ 1]) == has_peg
                flipping = deciders >> self._block_bits
            elif value >= len(in_block):
                touched |= value >> self._block_bits
                needed |= has_peg * value >> self._block_bits
            else:
                legal &= (in_block & value != 0) == has_peg
                words, bits = divmod(value, 1 << WORD_BITS)
                offset, shift = offset + sign * words, shift + sign * bits
        masks = np.packbits(legal, axis=1, bitorder="little").view("<u8")
        return [touched, needed, offset, max(-shift, 0), max(shift, 0), flipping], masks


@lru_cache(maxsize=64)
def _bearings(goal: Goal) -> tuple[Goal, WeightSum]:
    """Symmetric goals share a tablebase: its goal, and the index into it."""
    turn = min(goal.board.symmetries, key=lambda turn: sorted(turn[hole] for hole in goal.finishes))
    values = [indexing(goal.board).value_of(hole) for hole in turn]
    shared = Goal(goal.board, frozenset(turn[hole] for hole in goal.finishes))
    return shared, WeightSum(np.array(values, np.uint64))


_atlases: LRUCache[Goal, Tablebase] = LRUCache(KEPT_IN_MEMORY)
_atlases_lock = threading.Lock()


def atlas_at_hand(goal: Goal) -> Tablebase | None:
    """The goal's tablebase, if it is ready and in memory."""
    with _atlases_lock:
        tablebase = _atlases.get(_bearings(goal)[0])
    return tablebase if tablebase and tablebase.ready else None


def fetch_tablebase(goal: Goal, budget: Budget) -> Working[Tablebase]:
    """From memory, from disk, or grown now."""
    shared = _bearings(goal)[0]
    with _atlases_lock:
        tablebase = _atlases[shared] = _atlases.get(shared) or Tablebase(shared)
    yield from tablebase.grow(budget)
    return tablebase


def forget_atlases() -> None:
    with _atlases_lock:
        _atlases.clear()
