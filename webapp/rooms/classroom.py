"""A class's room, its players and their attempts, as values. Times are seconds since 1970."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from webapp.limits import AWAY_SECONDS, STILL_SECONDS, STUCK_SECONDS
from webapp.rooms import tokens


class State(StrEnum):
    OPEN = "open"
    LOCKED = "locked"  # nobody else can join
    CLOSED = "closed"  # nobody can join or play


class Puzzle(NamedTuple):
    game: str
    query: str  # of the game's address


class Attempt(NamedTuple):
    """One player's game at one puzzle."""

    query: str = ""  # of the game's address; empty until the first action
    revision: int = 0  # how many actions have been stored
    moves: int = 0
    hints: int = 0
    solved: bool = False
    seconds: int = 0  # spent on it, up to the last action or to leaving it
    acted: int = 0


@dataclass(frozen=True)
class Room:
    id: int
    code: str
    host_hash: str
    title: str
    puzzles: tuple[Puzzle, ...]
    allows_hints: bool
    hides_names: bool
    state: State
    used: int

    @property
    def numbers(self) -> range:
        return range(1, len(self.puzzles) + 1)

    @property
    def key(self) -> str:
        """The part of the join link that shows that the code was not guessed."""
        return tokens.derived(self.host_hash, "join")[:8]

    def is_hosted_by(self, token: str) -> bool:
        return tokens.same(tokens.hashed(token), self.host_hash)

    def deal(self, player: "Player | None", number: int) -> str:
        """Derive a puzzle's secret id for one player, or for all. Players cannot work it out."""
        return tokens.derived(self.host_hash, "deal", player and player.number, number)


@dataclass(frozen=True)
class Player:
    id: int
    number: int  # in the order of joining, from 1
    name: str
    current: int  # the number of the puzzle last opened, from 1
    arrived: int  # at that puzzle
    attempts: Mapping[int, Attempt]  # by the puzzle's number
    revision: int  # of the stored row

    def attempt(self, number: int) -> Attempt:
        return self.attempts.get(number, Attempt())

    @property
    def solved(self) -> frozenset[int]:
        return frozenset(number for number, attempt in self.attempts.items() if attempt.solved)

    @property
    def hints(self) -> int:
        return sum(attempt.hints for attempt in self.attempts.values())

    def next_puzzle(self, room: Room, after: int) -> int | None:
        """Find the next unsolved puzzle, going round to any that were skipped."""
        solved = self.solved
        others = [*room.numbers[after:], *room.numbers[: after - 1]]
        return next((number for number in others if number not in solved), None)

    def idle(self, now: int) -> int:
        """Return the seconds since the last action on the current puzzle, or since opening it."""
        return max(now - max(self.arrived, self.attempt(self.current).acted), 0)

    def spent(self, now: int) -> int:
        """Return the seconds spent on the current puzzle."""
        return self.attempt(self.current).seconds + self.idle(now)

    def is_away(self, now: int) -> bool:
        return self.idle(now) >= AWAY_SECONDS

    def is_stuck(self, now: int) -> bool:
        is_slow = self.idle(now) >= STILL_SECONDS or self.spent(now) >= STUCK_SECONDS
        return is_slow and not (self.attempt(self.current).solved or self.is_away(now))

    def with_attempt(self, number: int, attempt: Attempt) -> "Player":
        return replace(self, attempts={**self.attempts, number: attempt})

    def turned_to(self, number: int, now: int) -> "Player":
        """Move to a puzzle. The one that is left keeps its time, less any time away."""
        if self.is_away(now):
            return replace(self, current=number, arrived=now)
        if number == self.current:
            return self
        left = self.attempt(self.current)
        left = left if left.solved else left._replace(seconds=self.spent(now))
        return replace(self.with_attempt(self.current, left), current=number, arrived=now)

    def after_action(self, now: int) -> Attempt:
        """Return the current attempt, with its counters as one more action leaves them."""
        attempt = self.attempt(self.current)
        return attempt._replace(revision=attempt.revision + 1, seconds=self.spent(now), acted=now)
