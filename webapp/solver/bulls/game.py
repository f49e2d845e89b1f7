"""A game in progress: who has guessed what, whose turn it is, and who has won."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from webapp.solver.bulls.contradictions import Contradiction, contradiction
from webapp.solver.bulls.rules import Code, Rules, Turn, score
from webapp.solver.bulls.strategies import Chosen, decide
from webapp.solver.errors import PuzzleError

MOST_TURNS = 100


class Side(StrEnum):
    PLAYER = "you"
    COMPUTER = "computer"

    @property
    def other(self) -> "Side":
        return Side.COMPUTER if self is Side.PLAYER else Side.PLAYER


class Mode(StrEnum):
    PLAYER_GUESSES = "you"
    COMPUTER_GUESSES = "computer"
    DUEL = "duel"


@dataclass(frozen=True)
class Game:
    rules: Rules
    mode: Mode
    secret: Code = field(repr=False)  # the computer's; the player's stays in their head
    strategy: str = "best"
    first: Side = Side.PLAYER  # who starts a duel
    guesses: tuple[Code, ...] = ()  # the player's
    computer_turns: tuple[Turn, ...] = ()
    gave_up: bool = False

    def __post_init__(self) -> None:
        if max(len(self.guesses), len(self.computer_turns)) > MOST_TURNS:
            raise PuzzleError(f"A game has at most {MOST_TURNS} guesses a side.")
        if not self.player_guesses and (self.guesses or self.gave_up):
            raise PuzzleError("Only the computer guesses in this game.")
        if not self.computer_guesses and self.computer_turns:
            raise PuzzleError("The computer does not guess in this game.")
        if self.mode is Mode.DUEL and self._starter_lead not in (0, 1):
            raise PuzzleError("The turns of a duel must alternate.")
        for side, turns in self._turns.items():
            for number, turn in enumerate(turns, start=1):
                is_last_word = number == len(turns) and side is self._moved_last
                if self._is_hit(turn) and not is_last_word:
                    raise PuzzleError("This game goes on after a secret was found.")

    @property
    def player_guesses(self) -> bool:
        return self.mode is not Mode.COMPUTER_GUESSES

    @property
    def computer_guesses(self) -> bool:
        return self.mode is not Mode.PLAYER_GUESSES

    @cached_property
    def player_turns(self) -> tuple[Turn, ...]:
        return tuple(Turn(guess, score(self.secret, guess)) for guess in self.guesses)

    @cached_property
    def contradiction(self) -> Contradiction | None:
        return contradiction(self.rules, self.computer_turns)

    @property
    def winner(self) -> Side | None:
        side = self._moved_last
        if not any(map(self._is_hit, self._turns[side])):
            return None
        return None if side is Side.COMPUTER and self.contradiction else side

    @property
    def over(self) -> bool:
        return self.gave_up or self.winner is not None

    @property
    def to_move(self) -> Side | None:
        """Nobody once it is over, or while a reply needs correcting."""
        if self.over or self.contradiction:
            return None
        return self._moved_last.other if self.mode is Mode.DUEL else self._moved_last

    @cached_property
    def computer_choice(self) -> Chosen:
        return decide(self.rules, self.computer_turns, self.strategy)

    def guess(self, text: str) -> "Game":
        self._require_turn(Side.PLAYER)
        code = self.rules.read_code(text)
        if code in self.guesses:
            raise PuzzleError(f"You tried {code} already, as guess {self.guesses.index(code) + 1}.")
        return replace(self, guesses=(*self.guesses, code))

    def reply(self, bulls: int, cows: int) -> "Game":
        self._require_turn(Side.COMPUTER)
        turn = Turn(self.computer_choice.guess, self.rules.checked_reply(bulls, cows))
        return replace(self, computer_turns=(*self.computer_turns, turn))

    def correct(self, number: int, bulls: int, cows: int) -> "Game":
        """Changes reply `number`, from 1. Later turns stand, unless this one now ends the game."""
        turns = list(self.computer_turns)
        if number not in range(1, len(turns) + 1):
            raise PuzzleError(f"There is no reply {number} to correct.")
        turns[number - 1] = Turn(turns[number - 1].guess, self.rules.checked_reply(bulls, cows))
        if not self._is_hit(turns[number - 1]):
            return replace(self, computer_turns=tuple(turns))
        guesses = self.guesses[: number - (self.first is Side.COMPUTER)]
        return replace(self, computer_turns=tuple(turns[:number]), guesses=guesses)

    def give_up(self) -> "Game":
        return self if self.over else replace(self, gave_up=True)

    @property
    def _turns(self) -> dict[Side, tuple[Turn, ...]]:
        return {Side.PLAYER: self.player_turns, Side.COMPUTER: self.computer_turns}

    @property
    def _starter_lead(self) -> int:
        lead = len(self.guesses) - len(self.computer_turns)
        return lead if self.first is Side.PLAYER else -lead

    @property
    def _moved_last(self) -> Side:
        if self.mode is not Mode.DUEL:
            return Side.PLAYER if self.player_guesses else Side.COMPUTER
        return self.first if self._starter_lead else self.first.other

    def _is_hit(self, turn: Turn) -> bool:
        return turn.reply.bulls == self.rules.length

    def _require_turn(self, side: Side) -> None:
        if self.over:
            raise PuzzleError("This game is over.")
        if self.contradiction:
            raise PuzzleError("Correct a reply first: they cannot all be true.")
        if self.to_move is not side:
            raise PuzzleError(
                "It is your turn." if side is Side.COMPUTER else "It is not your turn."
            )
