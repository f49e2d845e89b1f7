"""Exact answers for small boards, from a memoised search of every reachable position."""

from functools import lru_cache
from typing import NamedTuple

from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.pegs.boards import Board, Hole, Jump
from webapp.solver.pegs.rules import Move, Problem, as_moves

Bits = int  # a set of holes, one bit each


class Outlook(NamedTuple):
    """What can be made of a position in which no peg is moving."""

    solutions: int
    moves: int  # the fewest, if there is a solution
    starters: Bits  # the pegs that begin a solution of that length

    def moves_with(self, moving: Hole | None) -> int:
        """A moving peg saves one move if it could begin a shortest solution, and never more."""
        return self.moves - (moving is not None and self.starters >> moving & 1)


class Outlooks:
    """Remembers the outlook of every position met on one board with one finish."""

    def __init__(self, board: Board, finish: Hole | None) -> None:
        self._jumps = [
            (1 << start | 1 << over, 1 << start | 1 << over | 1 << end, 1 << start, end)
            for start, over, end in board.jumps
        ]
        finishes = board.holes if finish is None else [finish]
        self._known = {1 << hole: Outlook(solutions=1, moves=0, starters=0) for hole in finishes}

    def of(self, pegs: Bits, budget: Budget) -> Outlook:
        if pegs in self._known:
            return self._known[pegs]
        budget.check()
        solutions = fewest = starters = 0
        for needed, touched, starter, end in self._jumps:
            if pegs & touched != needed:
                continue
            after = self.of(pegs ^ touched, budget)
            if not after.solutions:
                continue
            moves = 1 + after.moves_with(end)
            if not solutions or moves < fewest:
                fewest, starters = moves, starter
            elif moves == fewest:
                starters |= starter
            solutions += after.solutions
        self._known[pegs] = Outlook(solutions, fewest, starters)
        return self._known[pegs]


_outlooks = lru_cache(maxsize=16)(Outlooks)


def _outlook(problem: Problem, budget: Budget) -> Outlook:
    pegs = sum(1 << hole for hole in problem.pegs)
    return _outlooks(problem.board, problem.finish).of(pegs, budget)


def count_solutions(problem: Problem, budget: Budget = UNLIMITED) -> int:
    """The number of winning jump sequences."""
    return _outlook(problem, budget).solutions


def fewest_moves(problem: Problem, budget: Budget = UNLIMITED) -> int | None:
    """The fewest moves that still have to be begun; None if it is proved impossible."""
    outlook = _outlook(problem, budget)
    return outlook.moves_with(problem.moving) if outlook.solutions else None


def winning_jumps(problem: Problem, budget: Budget = UNLIMITED) -> list[Jump]:
    """The jumps after which it can still be won."""
    return [jump for jump in problem.legal_jumps() if count_solutions(problem.after(jump), budget)]


def best_jump(problem: Problem, budget: Budget = UNLIMITED) -> Jump | None:
    """The first jump that leads to a win in the fewest moves; None if no jump wins."""

    def moves_by_way_of(jump: Jump) -> int:
        return problem.cost(jump) + _outlook(problem.after(jump), budget).moves_with(jump.end)

    return min(winning_jumps(problem, budget), key=moves_by_way_of, default=None)


def shortest_jumps(problem: Problem, budget: Budget = UNLIMITED) -> list[Jump] | None:
    jumps = []
    while jump := best_jump(problem, budget):
        jumps.append(jump)
        problem = problem.after(jump)
    return jumps if problem.solved else None


def solve(problem: Problem, budget: Budget = UNLIMITED) -> list[Jump] | None:
    """Some solution; None if it is proved impossible."""
    return shortest_jumps(problem, budget)


def shortest(problem: Problem, budget: Budget = UNLIMITED) -> list[Move] | None:
    """A solution in the fewest moves; None if it is proved impossible."""
    jumps = shortest_jumps(problem, budget)
    return None if jumps is None else as_moves(jumps)
