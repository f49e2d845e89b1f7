"""A game in progress: who has guessed what, whose turn it is, and who has won."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache

from propcache import cached_property

from webapp.limits import MOST_TURNS
from webapp.solver import Message, PuzzleError
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.rules import Code, Reply, Rules, Turn, score
from webapp.solver.bulls.secret import adversary_turns
from webapp.solver.bulls.steps import Situation
from webapp.solver.bulls.symmetry import Relabelling
from webapp.solver.lab.functions import Function, is_function

Chooser = Callable[[Situation], Code]  # gives the guess that a reply answers
TOO_MANY_TURNS = Message("A game has at most %(most)s guesses a side.", most=MOST_TURNS)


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
    ADVERSARY = "adversary"  # the player guesses, and there is no fixed secret
    HELPER = "helper"  # the computer suggests guesses for a game that is played elsewhere


@dataclass(frozen=True)
class Game:
    rules: Rules
    mode: Mode
    secret: Code = field(repr=False)  # the computer's
    strategy: str | Function = "best"
    first: Side = Side.PLAYER  # who starts a duel
    guesses: tuple[Code, ...] = ()  # the player's
    computer_turns: tuple[Turn, ...] = ()
    gave_up: bool = False
    last_turn: bool = False  # in a duel, whoever went second may still draw
    own_secret: Code | None = None  # the player's, if typed in. It only ever scores a guess
    disguise: Relabelling | None = field(default=None, repr=False)
    clues: tuple[Turn, ...] = ()  # guesses and replies that the player is given to begin with

    def __post_init__(self) -> None:
        if max(len(self.guesses), len(self.computer_turns)) > MOST_TURNS:
            raise PuzzleError(TOO_MANY_TURNS)
        if not self.player_guesses and (self.guesses or self.gave_up):
            raise PuzzleError(Message("Only the computer guesses in this game."))
        if not self.computer_guesses and (self.computer_turns or self.own_secret):
            raise PuzzleError(Message("The computer does not guess in this game."))
        if self.clues and self.mode is not Mode.PLAYER_GUESSES:
            raise PuzzleError(Message("Only a game in which you alone guess can have clues."))
        if any(map(self._is_hit, self.clues)):
            raise PuzzleError(Message("A clue cannot be the secret itself."))
        if self.mode is Mode.DUEL and self._starter_lead not in (0, 1):
            raise PuzzleError(Message("The turns of a duel must alternate."))
        for side, turns in self._turns.items():
            may_be_last = side is self._moved_last or (
                self._allows_last_turn and side is self.first
            )
            if any(map(self._is_hit, turns[:-1] if may_be_last else turns)):
                raise PuzzleError(Message("This game goes on after a secret was found."))

    @property
    def player_guesses(self) -> bool:
        return self.mode not in (Mode.COMPUTER_GUESSES, Mode.HELPER)

    @property
    def computer_guesses(self) -> bool:
        return self.mode not in (Mode.PLAYER_GUESSES, Mode.ADVERSARY)

    @cached_property
    def player_turns(self) -> tuple[Turn, ...]:
        if self.mode is Mode.ADVERSARY:
            return adversary_turns(self.rules, self.guesses)
        return tuple(Turn(guess, score(self.secret, guess)) for guess in self.guesses)

    @property
    def revealed(self) -> Code:
        """The secret to show at the end. For an adversary, it is the first that fits."""
        book = codebook(self.rules)
        is_fixed = self.mode is not Mode.ADVERSARY
        return self.secret if is_fixed else book.code(book.fitting(self.player_turns)[0])

    @property
    def contradicted(self) -> bool:
        """Whether no secret fits the replies that the player gave."""
        return not _count_fitting(self.rules, self.computer_turns)

    @cached_property
    def misscored(self) -> dict[int, Reply]:
        """The true reply for each one that the player's typed secret contradicts, by number."""
        turns = enumerate(self.computer_turns, start=1)
        truth = {n: (score(self.own_secret, g), r) for n, (g, r) in turns if self.own_secret}
        return {number: true for number, (true, given) in truth.items() if true != given}

    @property
    def needs_correcting(self) -> bool:
        return bool(self.misscored or self.contradicted)

    @cached_property
    def finders(self) -> set[Side]:
        """The sides that have found the other's secret."""
        hits = {side for side, turns in self._turns.items() if any(map(self._is_hit, turns))}
        return hits - {Side.COMPUTER} if self.needs_correcting else hits

    @property
    def player_found(self) -> bool:
        return Side.PLAYER in self.finders

    @property
    def is_last_turn(self) -> bool:
        """Whether the starter has found the secret, and the other may still draw."""
        waiting = bool(self._starter_lead) or self.needs_correcting
        return self._allows_last_turn and self.finders == {self.first} and waiting

    @property
    def winner(self) -> Side | None:
        return min(self.finders) if len(self.finders) == 1 and not self.is_last_turn else None

    @property
    def drawn(self) -> bool:
        return len(self.finders) == 2

    @cached_property
    def over(self) -> bool:
        return self.gave_up or self.drawn or self.winner is not None

    @cached_property
    def to_move(self) -> Side | None:
        """The side to move, or None once the game is over or while a reply needs correcting."""
        if self.over or self.needs_correcting:
            return None
        return self._moved_last.other if self.mode is Mode.DUEL else self._moved_last

    @property
    def secrets_left(self) -> int:
        """The number of secrets that fit the clues and the replies that the player has had."""
        return _count_fitting(self.rules, self.clues + self.player_turns)

    @property
    def situation(self) -> Situation:
        if is_function(self.strategy):  # a student's plays just as it is written
            return Situation(self.rules, self.computer_turns, self.strategy, False, None)
        # If the player is about to win, only a guess that could win is any use.
        must_fit = self.mode is Mode.DUEL and self.secrets_left == 1
        return Situation(self.rules, self.computer_turns, self.strategy, must_fit, self.disguise)

    def guess(self, text: str) -> "Game":
        self._require_turn(Side.PLAYER)
        code = self.rules.read_code(text)
        if code in self.guesses:
            blanks = {"code": code, "number": self.guesses.index(code) + 1}
            raise PuzzleError(Message("You tried %(code)s already, as guess %(number)s.", **blanks))
        if code in dict(self.clues):
            cause = Message("%(code)s is one of the clues, so it is not the secret.", code=code)
            raise PuzzleError(cause)
        return replace(self, guesses=(*self.guesses, code))

    def reply(self, bulls: int, cows: int, choose: Chooser) -> "Game":
        self._require_turn(Side.COMPUTER)
        reply = self.rules.checked_reply(bulls, cows)
        turn = Turn(choose(self.situation), reply)
        return replace(self, computer_turns=(*self.computer_turns, turn))

    def score_by_secret(self, choose: Chooser) -> "Game":
        """Use the player's typed secret to correct any wrong replies, or else to give the next."""
        if not self.own_secret:
            raise PuzzleError(Message("Type in your secret first."))
        if not self.misscored:
            self._require_turn(Side.COMPUTER)
            return self.reply(*score(self.own_secret, choose(self.situation)), choose)
        game = self
        while game.misscored:
            number, truth = max(game.misscored.items())
            game = game.correct(number, *truth)
        return game

    def correct(self, number: int, bulls: int, cows: int) -> "Game":
        """Change reply `number`, from 1. Later turns stand, unless this one now ends the game."""
        turns = list(self.computer_turns)
        if number not in range(1, len(turns) + 1):
            raise PuzzleError(Message("There is no reply %(number)s to correct.", number=number))
        turns[number - 1] = Turn(turns[number - 1].guess, self.rules.checked_reply(bulls, cows))
        if not self._is_hit(turns[number - 1]):
            return replace(self, computer_turns=tuple(turns))
        guesses = self.guesses[: number - (self.first is Side.COMPUTER and not self.last_turn)]
        return replace(self, computer_turns=tuple(turns[:number]), guesses=guesses)

    def give_up(self) -> "Game":
        return self if self.over or self.player_found else replace(self, gave_up=True)

    @property
    def _turns(self) -> dict[Side, tuple[Turn, ...]]:
        return {Side.PLAYER: self.player_turns, Side.COMPUTER: self.computer_turns}

    @property
    def _allows_last_turn(self) -> bool:
        return self.last_turn and self.mode is Mode.DUEL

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
            raise PuzzleError(Message("This game is over."))
        if self.needs_correcting:
            raise PuzzleError(Message("Correct a reply first: they cannot all be true."))
        if self.to_move is not side:
            raise PuzzleError(
                Message("It is your turn.")
                if side is Side.COMPUTER
                else Message("It is not your turn.")
            )


@lru_cache(maxsize=4096)
def _count_fitting(rules: Rules, turns: tuple[Turn, ...]) -> int:
    return len(codebook(rules).fitting(turns))
