"""Peg solitaire. Holes are numbered from 0 in reading order."""

from webapp.solver.pegs.answers import (
    count_solutions,
    fewest_moves,
    shortest,
    solve,
    winnable,
    winning_jumps,
)
from webapp.solver.pegs.boards import Board, Jump, board
from webapp.solver.pegs.challenges import challenge
from webapp.solver.pegs.rules import Problem
from webapp.solver.pegs.search.iterative_deepening import search

__all__ = [
    "Board",
    "Jump",
    "Problem",
    "board",
    "challenge",
    "count_solutions",
    "fewest_moves",
    "search",
    "shortest",
    "solve",
    "winnable",
    "winning_jumps",
]
