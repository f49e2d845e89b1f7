"""The two ways in which a solver declines to answer."""


class PuzzleError(ValueError):
    """Bad input. The message is fit to show to a player."""


class OutOfBudget(Exception):
    """A search was stopped before it could decide. It proves nothing."""
