"""The English table: a bit for every position, set if it can be won. It is 64 MiB for each goal.

It is built by retrograde analysis from the finish, so it holds however a position arose.
The colours of the pegs are the same in all of them, which settles four English holes once the other
29 are known. Those 29 are the bits of a position's index. A jump then moves an index by a fixed
amount, so it can be made in 64 positions at once by a shift and a mask.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from webapp.solver import Budget, Progress, Search, cache
from webapp.solver.kernels import kernel
from webapp.solver.pegs.boards import Board, Hole, Jump
from webapp.solver.pegs.colours import colourings
from webapp.solver.pegs.search.bitboards import Positions, WeightSum
from webapp.solver.pegs.search.goals import Goal

MOST_INDEX_BITS = 29
WORD_BITS = 6  # an index is, from the top: a block, a word in that block, a bit in that word
BLOCK_BITS = 15
USUAL_SWEEPS = 10
KERNEL = "webapp.solver.pegs.search.tablebase_kernel"
THREADS = min(os.cpu_count() or 1, 4)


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
        """Return what a peg in the hole adds to a position's index."""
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


@dataclass(frozen=True)
class Tablebase:
    bits: NDArray[np.uint64]
    index: WeightSum

    def winnable(self, positions: Positions) -> NDArray[np.bool_]:
        indices = self.index(positions)
        words = self.bits.take((indices >> WORD_BITS).view(np.int64))
        return np.asarray(words >> (indices & (1 << WORD_BITS) - 1) & 1, bool)


def stored_tablebase(goal: Goal) -> Tablebase | None:
    name, _, index = _shared(goal)
    return None if (bits := cache.load(name)) is None else Tablebase(bits, index)


def fetch_tablebase(goal: Goal, budget: Budget) -> Search[Tablebase]:
    """Load the goal's tablebase from the cache, building it if it is not there."""
    if stored := stored_tablebase(goal):
        return stored
    name, shared, index = _shared(goal)
    yield Progress("tablebase")
    with cache.building(name, budget):
        if stored := stored_tablebase(goal):
            return stored
        return Tablebase(cache.save(name, (yield from _build(shared, budget))), index)


@lru_cache(maxsize=64)
def _shared(goal: Goal) -> tuple[str, Goal, WeightSum]:
    """Return the name and goal of the table that symmetric goals share, and this one's index."""
    image = min(goal.board.symmetries, key=lambda to: sorted(to[hole] for hole in goal.finishes))
    values = [indexing(goal.board).value_of(hole) for hole in image]
    shared = Goal(goal.board, frozenset(image[hole] for hole in goal.finishes))
    return f"tablebase-2-{shared.label}", shared, WeightSum(np.array(values, np.uint64))


def _build(goal: Goal, budget: Budget) -> Search[NDArray[np.uint64]]:
    """Sweep the blocks, marking each position with a jump to a marked one, until none is added."""
    sweep, index = kernel(KERNEL, "sweep", budget), indexing(goal.board)
    block_bits = min(BLOCK_BITS, len(index.bit_of))
    table = np.zeros((1 << len(index.bit_of) - block_bits, 1 << block_bits - WORD_BITS), np.uint64)
    # Most jumps lead to a block with fewer pegs, so a sweep takes the blocks in that order.
    pegs = np.bitwise_count(np.arange(len(table)))
    groups = [np.flatnonzero(pegs == count) for count in range(pegs.max() + 1)]
    grown_at = np.full(len(table), -len(groups), np.int64)
    for finish in goal.finishes:
        word, bit = divmod(index.value_of(finish), 1 << WORD_BITS)
        table.flat[word] |= np.uint64(1 << bit)
        grown_at[word // table.shape[1]] = 1
    made = map(partial(_transfer, goal, block_bits), goal.board.jumps)
    transfers, masks = map(np.array, zip(*sorted(made, key=lambda j: not j[0][0]), strict=True))
    jumps = transfers, np.count_nonzero(transfers[:, 0]), masks

    def visit(blocks: NDArray[np.intp]) -> None:
        sweep(table, blocks, grown_at, now, now - len(groups), *jumps, np.empty_like(table[0]))

    with ThreadPoolExecutor(THREADS) as pool:
        now = 1
        while now <= grown_at.max() + len(groups):
            budget.check()
            sweeps, group = divmod(now - 1, len(groups))
            if not group:
                yield Progress("tablebase", sweeps / max(USUAL_SWEEPS, sweeps + 1))
            list(pool.map(visit, np.array_split(groups[group], 4 * THREADS)))
            now += 1
    return table.ravel()


def _transfer(goal: Goal, block_bits: int, jump: Jump) -> tuple[list[int], NDArray[np.uint64]]:
    """Return where the kernel finds the position after a jump, and masks of where it is legal.

    A settled hole depends on the block as well, so there is a mask for each parity of that.
    """
    index, in_block = indexing(goal.board), np.arange(1 << block_bits)
    legal = np.ones((2, len(in_block)), bool)
    touched = needed = offset = shift = flipping = 0
    for hole, has_peg in zip(jump, (True, True, False), strict=True):
        value, sign = index.value_of(hole), -1 if has_peg else 1
        if hole in index.deciders:
            deciders, finish = index.deciders[hole], min(goal.finishes)
            at_zero = (hole == finish) ^ bool(index.value_of(finish) & deciders)
            parity = np.bitwise_count(in_block & deciders) & 1 ^ at_zero
            legal &= np.array([parity, parity ^ 1]) == has_peg
            flipping = deciders >> block_bits
        elif value >= len(in_block):
            touched |= value >> block_bits
            needed |= has_peg * value >> block_bits
        else:
            legal &= (in_block & value != 0) == has_peg
            words, bits = divmod(value, 1 << WORD_BITS)
            offset, shift = offset + sign * words, shift + sign * bits
    masks = np.packbits(legal, axis=1, bitorder="little").view("<u8")
    return [touched, needed, offset, max(-shift, 0), max(shift, 0), flipping], masks
