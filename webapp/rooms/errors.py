"""The failure of a room's database. Whatever a room's rules refuse is a `PuzzleError`."""

from webapp.solver import Message, Text

DOWN = Message(
    "Rooms are unavailable just now: their database is down, or its disk is full. "
    "Nothing that was saved is lost, and you can still play alone."
)
NO_DRIVER = Message(
    "Rooms are set to use PostgreSQL, but its driver is not installed. "
    "Install Puzzle Parlour again with the extra %(extra)s, and restart the server.",
    extra="puzzle-parlour[postgresql]",
)


class Unavailable(Exception):
    """The database cannot be read or written just now. The cause is in the server's log."""

    def __init__(self, message: Text = DOWN) -> None:
        super().__init__(message)
        self.message = message
