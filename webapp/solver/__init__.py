"""The rules and solvers of the three puzzles: plain Python that knows nothing of the web.

The rest of the application imports from this package and its three games, and from no deeper.
"""

from webapp.solver import bulls, cryptarithm, pegs
from webapp.solver.budget import Budget
from webapp.solver.cache import cache_folder
from webapp.solver.errors import OutOfBudget, PuzzleError
from webapp.solver.normalising import plain
from webapp.solver.numerals import BASES, DIGITS
from webapp.solver.steps import Partial, Progress, Result, Step, Working
from webapp.solver.wording import count, listing, quoted

__all__ = ["Budget", "OutOfBudget", "PuzzleError", "bulls", "cryptarithm", "pegs"]
