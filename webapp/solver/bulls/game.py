"""A game in progress: who has guessed what, whose turn it is, and who has won."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache

from propcache import cached_property

from webapp.limits import MOST_TURNS
from webapp.solver.bulls.adversary import adversary_turns
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.rules import Code, Reply, Rules, Turn, score
from webapp.solver.bulls.steps import Situation
from webapp.solver.bulls.symmetry import Relabelling
from webapp.solver.errors import PuzzleError

Chooser = Callable[[Situation], Code]  # gives the guess that a reply answers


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
    strategy: str = "best"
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
            raise PuzzleError(f"A game has at most {MOST_TURNS} guesses a side.")
        if not self.player_guesses and (self.guesses or self.gave_up):
            raise PuzzleError("Only the computer guesses in this game.")
        if not self.computer_guesses and (self.computer_turns or self.own_secret):
            raise PuzzleError("The computer does not guess in this game.")
        if self.clues and self.mode is not Mode.PLAYER_GUESSES:
            raise PuzzleError("Only a game in which you alone guess can have clues.")
        if any(map(self._is_hit, self.clues)):
            raise PuzzleError("A clue cannot be the secret itself.")
        if self.mode is Mode.DUEL and self._starter_lead not in (0, 1):
            raise PuzzleError("The turns of a duel must alternate.")
        for side, turns in self._turns.items():
            may_be_last = side is self._moved_last or (self._equalises and side is self.first)
            if any(map(self._is_hit, turns[:-1] if may_be_last else turns)):
                raise PuzzleError("This game goes on after a secret was found.")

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
        """The secret to show at the end. An adversary owns up to one that fits."""
        book = codebook(self.rules)
        is_fixed = self.mode is not Mode.ADVERSARY
        return self.secret if is_fixed else book.code(book.fitting(self.player_turns)[0])

    @property
    def contradicted(self) -> bool:
        """No secret fits the player's replies."""
        return not _fitting(self.rules, self.computer_turns)

    @cached_property
    def misscored(self) -> dict[int, Reply]:
        """The replies, by number from 1, that the player's typed secret does not give."""
        turns = enumerate(self.computer_turns, start=1)
        truth = {n: (score(self.own_secret, g), r) for n, (g, r) in turns if self.own_secret}
        return {number: true for number, (true, given) in truth.items() if true != given}

    @property
    def needs_correcting(self) -> bool:
        return bool(self.misscored or self.contradicted)

    @cached_property
    def finders(self) -> set[Side]:
        """Who has found the other's secret."""
        hits = {side for side, turns in self._turns.items() if any(map(self._is_hit, turns))}
        return hits - {Side.COMPUTER} if self.needs_correcting else hits

    @property
    def player_found(self) -> bool:
        return Side.PLAYER in self.finders

    @property
    def is_last_turn(self) -> bool:
        """The starter has found the secret, and the other may still draw."""
        waiting = bool(self._starter_lead) or self.needs_correcting
        return self._equalises and self.finders == {self.first} and waiting

    @property
    def winner(self) -> Side | None:
        return min(self.finders) if len(self.finders) == 1 and not self.is_last_turn else None

    @property
    def drawn(self) -> bool:
        return len(self.finders) == 2

    @property
    def over(self) -> bool:
        return self.gave_up or self.drawn or self.winner is not None

    @cached_property
    def to_move(self) -> Side | None:
        """Nobody once it is over, or while a reply needs correcting."""
        if self.over or self.needs_correcting:
            return None
        return self._moved_last.other if self.mode is Mode.DUEL else self._moved_last

    @property
    def secrets_left(self) -> int:
        """How many fit the replies that the player has had."""
        return _fitting(self.rules, self.clues + self.player_turns)

    @property
    def must_hit(self) -> bool:
        """The player's replies leave one secret, so only a guess that could win is any use."""
        return self.mode is Mode.DUEL and self.secrets_left == 1

    @property
    def situation(self) -> Situation:
        turns = self.computer_turns
        return Situation(self.rules, turns, self.strategy, self.must_hit, self.disguise)

    def guess(self, text: str) -> "Game":
        self._require_turn(Side.PLAYER)
        code = self.rules.read_code(text)
        if code in self.guesses:
            raise PuzzleError(f"You tried {code} already, as guess {self.guesses.index(code) + 1}.")
        if code in dict(self.clues):
            raise PuzzleError(f"{code} is one of the clues, so it is not the secret.")
        return replace(self, guesses=(*self.guesses, code))

    def reply(self, bulls: int, cows: int, choose: Chooser) -> "Game":
        self._require_turn(Side.COMPUTER)
        reply = self.rules.checked_reply(bulls, cows)
        turn = Turn(choose(self.situation), reply)
        return replace(self, computer_turns=(*self.computer_turns, turn))

    def scored(self, choose: Chooser) -> "Game":
        """Lets the typed secret put any misscored replies right, or else give the next one."""
        if not self.own_secret:
            raise PuzzleError("Type in your secret first.")
        if not self.misscored:
            self._require_turn(Side.COMPUTER)
            return self.reply(*score(self.own_secret, choose(self.situation)), choose)
        game = self
        while game.misscored:
            number, truth = max(game.misscored.items())
            game = game.correct(number, *truth)
        return game

    def correct(self, number: int, bulls: int, cows: int) -> "Game":
        """Changes reply `number`, from 1. Later turns stand, unless this one now ends the game."""
        turns = list(self.computer_turns)
        if number not in range(1, len(turns) + 1):
            raise PuzzleError(f"There is no reply {number} to correct.")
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
    def _equalises(self) -> bool:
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
            raise PuzzleError("This game is over.")
        if self.needs_correcting:
            raise PuzzleError("Correct a reply first: they cannot all be true.")
        if self.to_move is not side:
            raise PuzzleError(
                "It is your turn." if side is Side.COMPUTER else "It is not your turn."
            )


@lru_cache(maxsize=4096)
def _fitting(rules: Rules, turns: tuple[Turn, ...]) -> int:
    """Every request of a game asks this again."""
    return len(codebook(rules).fitting(turns))
