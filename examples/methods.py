"""One function of each kind. Copy this file, and run `parlour --methods` with it."""

from webapp.solver import bulls


def tips(problem):
    """Return a lower bound: a peg that cannot be jumped over needs a move of its own."""
    return len(problem.pegs & problem.tips - {problem.moving})


def backtrack(start):
    """Search depth-first, and never try the same pegs twice."""
    seen = set()

    def solve(problem):
        if problem.solved:
            return []
        if problem.pegs not in seen:
            seen.add(problem.pegs)
            for jump in problem.legal_jumps():
                if (rest := solve(problem.after(jump))) is not None:
                    return [jump, *rest]
        return None

    return solve(start)


backtrack.complete = True


def most_used(puzzle, candidates):
    """Choose the open letter that is written most often."""
    return max(candidates, key="".join(puzzle.words).count)


def first(rules, history):
    """Guess the lowest code that fits every reply."""
    return bulls.possible_secrets(rules, history)[0]
