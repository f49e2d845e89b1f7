"""The two ways in which a request to a room can fail."""

from webapp.solver import PuzzleError


class Refused(PuzzleError):
    """The room's rules or limits do not allow it. The message is fit to show."""


class Unavailable(Exception):
    """The database cannot be read or written just now. The cause is in the server's log."""

    def __str__(self) -> str:
        return (
            "Rooms are unavailable just now: their database is down, or its disk is full. "
            "Nothing that was saved is lost, and you can still play alone."
        )
