"""The failures of a room's database. Whatever a room's rules refuse is a `PuzzleError`."""

from webapp.solver import Message, Text

DOWN = Message(
    "Rooms are unavailable just now: their database is down or locked, or its disk is full. "
    "Try again in a moment. You can still play alone."
)
NO_DRIVER = Message(
    "Rooms are set to use PostgreSQL, but its driver is not installed. "
    "Install Puzzle Parlour again with the extra %(extra)s, and restart the server.",
    extra="puzzle-parlour[postgresql]",
)
FILE_MISSING = Message(
    "Nothing more can be saved: a file of the rooms’ database has been deleted or moved. "
    "Hosts should download their results now. "
    "Then whoever runs the server must move the file back, or restart the server."
)
FILE_REPLACED = Message(
    "Rooms are unavailable: a file of their database has been replaced. "
    "Whoever runs the server must restart it, and it will use the file that is there now."
)


class Unavailable(Exception):
    """The database cannot be read or written just now. The cause is in the server's log."""

    def __init__(self, message: Text = DOWN) -> None:
        super().__init__(message)
        self.message = message


class Misconfigured(Unavailable):
    """The database can never work as it is set up. The message names the cause and the cure."""
