"""Cryptarithms: equations in which each letter stands for a different digit."""

from webapp.solver.cryptarithm.attempt import Attempt
from webapp.solver.cryptarithm.explain.explanation import explain
from webapp.solver.cryptarithm.explain.hints import hint
from webapp.solver.cryptarithm.explain.wording.sentences import sentence
from webapp.solver.cryptarithm.generate.composer import Composed, compose, fewest_givens
from webapp.solver.cryptarithm.generate.grading import grade
from webapp.solver.cryptarithm.parsing.parser import parse
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.cryptarithm.search.column_search import search
from webapp.solver.cryptarithm.search.solutions import Count, count_solutions, solutions

__all__ = [
    "Attempt",
    "Composed",
    "Count",
    "Puzzle",
    "compose",
    "count_solutions",
    "explain",
    "fewest_givens",
    "grade",
    "hint",
    "parse",
    "search",
    "sentence",
    "solutions",
]
