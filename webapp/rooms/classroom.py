"""A class's room, its players and their attempts, as values. Times are seconds since 1970."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from webapp.limits import AWAY_SECONDS, STILL_SECONDS, STUCK_SECONDS
from webapp.rooms import tokens
from webapp.rooms.names import is_told_apart


class State(StrEnum):
    OPEN = "open"
    LOCKED = "locked"  # nobody else can join
    CLOSED = "closed"  # nobody can join or play


class Puzzle(NamedTuple):
    game: str
    query: str  # of the game's address
    exercise: str = ""  # if it is one from a lesson, its address under /learn/GAME/


class Attempt(NamedTuple):
    """One player's game at one puzzle."""

    query: str = ""  # of the game's address; empty until the first action
    revision: int = 0  # how many actions have been stored
    moves: int = 0
    hints: int = 0
    solved: bool = False
    seconds: int = 0  # spent on it, up to the last action or to leaving it
    acted: int = 0
    helps: tuple[str, ...] = ()  # the checksum of each hint that was counted


class Projection(NamedTuple):
    """A position that the host has put on the projector, as it was then."""

    number: int  # of the puzzle
    query: str
    shows_mistake: bool = False


@dataclass(frozen=True)
class Room:
    id: int
    code: str
    host_hash: str
    seed: str  # of the join link and the secrets, which outlast a change of the host's link
    title: str
    puzzles: tuple[Puzzle, ...]
    allows_hints: bool
    allows_explanations: bool
    hides_names: bool
    state: State
    used: int
    projected: Projection | None

    @property
    def numbers(self) -> range:
        return range(1, len(self.puzzles) + 1)

    @property
    def key(self) -> str:
        """The part of the join link that shows that the code was not guessed."""
        return tokens.derived(self.seed, "join")[:8]

    def is_hosted_by(self, token: str) -> bool:
        return tokens.same(tokens.hashed(token), self.host_hash)

    def deal(self, player: "Player | None", number: int) -> str:
        """Derive a puzzle's secret id for one player, or for all. Players cannot work it out."""
        return tokens.derived(self.seed, "deal", player and player.number, number)


@dataclass(frozen=True)
class Player:
    id: int
    number: int  # in the order of joining, from 1
    name: str
    current: int  # the number of the puzzle last opened, from 1
    arrived: int  # at that puzzle; 0 after signing out, or the room's closing
    attempts: Mapping[int, Attempt]  # by the puzzle's number
    revision: int  # of the stored row
    return_code: str
    nudge: str  # the host's message, until the player has dismissed it

    def attempt(self, number: int) -> Attempt:
        return self.attempts.get(number, Attempt())

    @property
    def solved(self) -> frozenset[int]:
        return frozenset(number for number, attempt in self.attempts.items() if attempt.solved)

    @property
    def hints(self) -> int:
        return sum(attempt.hints for attempt in self.attempts.values())

    @property
    def is_new_namesake(self) -> bool:
        """Whether the name was taken and no move has been made, as when a pupil joins twice."""
        return is_told_apart(self.name) and not any(e.revision for e in self.attempts.values())

    def next_puzzle(self, room: Room, after: int) -> int | None:
        """Find the next unsolved puzzle, going round to any that were skipped."""
        solved = self.solved
        others = [*room.numbers[after:], *room.numbers[: after - 1]]
        return next((number for number in others if number not in solved), None)

    def idle(self, now: int) -> int:
        """Return the seconds since the last action on the current puzzle, or since opening it."""
        return max(now - max(self.arrived, self.attempt(self.current).acted), 0)

    def seconds(self, number: int, now: int) -> int:
        """Return the time spent on a puzzle so far, less any time away."""
        attempt = self.attempt(number)
        is_running = number == self.current and not (attempt.solved or self.is_away(now))
        return attempt.seconds + (self.idle(now) if is_running else 0)

    def is_away(self, now: int) -> bool:
        return not self.arrived or self.idle(now) >= AWAY_SECONDS

    def is_stuck(self, now: int) -> bool:
        is_slow = (
            self.idle(now) >= STILL_SECONDS or self.seconds(self.current, now) >= STUCK_SECONDS
        )
        return is_slow and not (self.attempt(self.current).solved or self.is_away(now))

    def with_attempt(self, number: int, attempt: Attempt) -> "Player":
        return replace(self, attempts={**self.attempts, number: attempt})

    def stopped(self, now: int) -> "Player":
        """Stop the clock, and store the current puzzle's time."""
        attempt = self.attempt(self.current)._replace(seconds=self.seconds(self.current, now))
        return replace(self.with_attempt(self.current, attempt), arrived=0)

    def turned_to(self, number: int, now: int) -> "Player":
        if number == self.current and not self.is_away(now):
            return self
        return replace(self.stopped(now), current=number, arrived=now)

    def after_action(self, now: int) -> Attempt:
        """Return the current attempt, with its counters as one more action leaves them."""
        attempt = self.attempt(self.current)
        seconds = self.seconds(self.current, now)
        return attempt._replace(revision=attempt.revision + 1, seconds=seconds, acted=now)
