"""Bulls and cows. A code is a string of digits; a reply is (bulls, cows)."""

from webapp.solver.bulls.coach import Coach, review
from webapp.solver.bulls.rules import Reply, Rules, score
from webapp.solver.bulls.steps import next_guess, search

__all__ = ["Coach", "Reply", "Rules", "next_guess", "review", "score", "search"]
