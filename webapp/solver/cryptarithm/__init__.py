"""Cryptarithms: sums in which each letter stands for a different digit."""

from webapp.solver.cryptarithm.columns import search
from webapp.solver.cryptarithm.notation import parse
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.solving import Count, count_solutions, solutions

__all__ = ["Count", "Puzzle", "count_solutions", "parse", "search", "solutions"]
