"""The rules and solvers of the three puzzles: plain Python that knows nothing of the web."""

from webapp.solver import bulls, cryptarithm, pegs
from webapp.solver.budget import Budget
from webapp.solver.errors import OutOfBudget, PuzzleError

__all__ = ["Budget", "OutOfBudget", "PuzzleError", "bulls", "cryptarithm", "pegs"]
