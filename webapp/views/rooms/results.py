"""A class's results: the rows of the host's table."""

from typing import Literal, NamedTuple

from webapp.rooms import Player, Room, State
from webapp.solver import Message, Text

Activity = Literal["finished", "stopped", "away", "stuck", "working"]

SOLVED, BEGUN = Message("Solved"), Message("Begun")


class Cell(NamedTuple):
    style: str
    sign: str
    word: Text
    hints: int


class Row(NamedTuple):
    """A player in the host's table. It has no count of moves, so most actions leave it alone."""

    number: int
    name: str | None  # None while names are hidden
    current: int
    activity: Activity
    minutes: int  # on the current puzzle, if stuck
    solved: frozenset[int]  # the puzzles' numbers
    begun: tuple[tuple[int, int], ...]  # each one's number and hints
    is_nudged: bool  # and has not dismissed it yet

    @property
    def label(self) -> Text | str:
        return self.name or Message("Player %(number)s", number=self.number)

    @property
    def hints(self) -> int:
        return sum(hints for _, hints in self.begun)

    @property
    def note(self) -> Text:
        """What the player is doing."""
        at = {"number": self.current, "minutes": self.minutes}
        return {
            "finished": Message("Finished"),
            "stopped": Message("Stopped on puzzle %(number)s", **at),
            "away": Message("Away from puzzle %(number)s", **at),
            "stuck": Message("Stuck on puzzle %(number)s, %(minutes)s\u00a0min", **at),
            "working": Message("On puzzle %(number)s", **at),
        }[self.activity]

    def cell(self, number: int) -> Cell | None:
        hints = dict(self.begun).get(number)
        if number in self.solved:
            return Cell("solved", "✓", SOLVED, hints or 0)
        if number == self.current:
            return Cell("current", "●", Message("Here"), hints or 0)
        return None if hints is None else Cell("begun", "○", BEGUN, hints)


def row_of(room: Room, player: Player, now: int) -> Row:
    solved, seconds = player.solved, 0
    activity: Activity = "working"
    if len(solved) == len(room.puzzles):
        activity = "finished"
    elif room.state is State.CLOSED:
        activity = "stopped"
    elif player.is_away(now):
        activity = "away"
    elif player.is_stuck(now):
        activity, seconds = "stuck", player.seconds(player.current, now)
    name = None if room.hides_names else player.name
    begun = tuple((number, each.hints) for number, each in player.attempts.items() if each.revision)
    minutes, is_nudged = seconds // 60, bool(player.nudge)
    return Row(player.number, name, player.current, activity, minutes, solved, begun, is_nudged)
