"""Every position that a small problem can reach, with its true distance from the finish."""

from math import inf

from webapp.limits import MOST_CHECKED
from webapp.solver import Budget
from webapp.solver.pegs.boards import Hole, Jump
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.bitboards import Bits, bits_of, holes_in, jump_masks

State = tuple[Bits, Hole | None]  # the pegs, and the one that is moving
Edge = tuple[Jump, State]


class Graph:
    def __init__(self, states: list[State], edges: dict[Bits, list[Edge]], won: set[Bits]) -> None:
        self.start, self._edges = states[0], edges
        self.distances: dict[State, float] = {}  # in moves, or inf if lost. The fewest pegs first
        for state in reversed(states):
            onward = (cost + self.distances[after] for _, cost, after in self.jumps(state))
            self.distances[state] = 0 if state[0] in won else min(onward, default=inf)

    def jumps(self, state: State) -> list[tuple[Jump, int, State]]:
        """Return each legal jump, with its cost in moves and the state that it leads to."""
        pegs, moving = state
        return [(jump, jump.start != moving, after) for jump, after in self._edges[pegs]]

    def line(self, state: State) -> list[Jump]:
        """Return a shortest solution from a state that can be won."""
        for jump, cost, after in self.jumps(state):
            if cost + self.distances[after] == self.distances[state]:
                return [jump, *self.line(after)]
        return []


def graph_of(problem: Problem, budget: Budget) -> Graph | None:
    """Return the graph, or None if it has more than MOST_CHECKED states."""
    jumps = jump_masks(problem.board).items()
    won = set(map(bits_of, problem.finishes))
    states: list[State] = [(bits_of(problem.pegs), problem.moving)]
    seen, edges = {*states}, dict[Bits, list[Edge]]()
    for pegs, _ in states:  # which grows, as a queue
        if pegs in edges:
            continue
        if len(edges) % 256 == 0:
            budget.check()
        edges[pegs] = [
            (jump, (pegs ^ touched, jump.end))
            for jump, (touched, needed) in jumps
            if pegs & touched == needed and pegs not in won
        ]
        states += (new := [after for _, after in edges[pegs] if after not in seen])
        seen.update(new)
        if len(states) > MOST_CHECKED:
            return None
    return Graph(states, edges, won)


def problem_at(problem: Problem, state: State) -> Problem:
    return Problem(problem.board, holes_in(state[0]), problem.finish, state[1])
