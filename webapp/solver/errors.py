"""The ways in which a solver declines to answer."""

from collections.abc import Sequence
from typing import Literal

from webapp.solver.messages import Text

Limit = Literal["time", "cancelled", "memory", "work"]


class PuzzleError(ValueError):
    """Bad input. The message is fit to show to a player."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


class Unread(PuzzleError):
    """Part of a pasted text was not understood, and may bear on the answer."""

    def __init__(self, message: Text, sentences: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.sentences = tuple(sentences)


class OutOfBudget(Exception):
    """A search met a limit before it could decide. It proves nothing."""

    def __init__(self, *message: object, limit: Limit | None = None) -> None:
        super().__init__(*message)
        self.limit = limit
