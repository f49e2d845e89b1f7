"""What the bulls and cows page shows, and which controls it offers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from webapp.jinja import memoised
from webapp.jobs import Job
from webapp.solver import Message, Text
from webapp.solver.bulls import MASTERMIND, Code, Game, Mode, Side, rule_parameters
from webapp.views.bulls import messages
from webapp.views.bulls.paste import Account, account
from webapp.views.bulls.pieces import Row, Variant, rows
from webapp.views.bulls.questions import Answers, answers_in
from webapp.views.bulls.review import Review
from webapp.views.bulls.screen import HINTS, Screen
from webapp.views.bulls.status import status_of
from webapp.views.parameters import Values, address_of
from webapp.views.registry import GameScene
from webapp.views.widgets import Status

_address: Callable[..., str] = memoised(address_of)

TABS = {  # a phone leaves out what is in a span
    Mode.PLAYER_GUESSES: Message("You<span> guess</span>"),
    Mode.COMPUTER_GUESSES: Message("Computer<span> guesses</span>"),
    Mode.DUEL: Message("Duel"),
}


class Link(NamedTuple):
    label: Text
    address: str | None  # None for the page that is on show


class TurnList(NamedTuple):
    id: str
    heading: Text
    rows: tuple[Row, ...]


class Ending(NamedTuple):
    heading: Text
    secret: Code
    celebrates: bool


@dataclass(frozen=True)
class View:
    screen: Screen
    answers: Answers
    account: Account
    variant: Variant

    @property
    def game(self) -> Game:
        return self.screen.game

    @property
    def is_helper(self) -> bool:
        return self.game.mode is Mode.HELPER

    @property
    def has_opponent(self) -> bool:
        """Whether the computer guesses the player's secret."""
        return self.game.mode in (Mode.COMPUTER_GUESSES, Mode.DUEL)

    @property
    def status(self) -> Status:
        reading = self.account.reading
        return status_of(self.screen, self.answers, has_unread=bool(reading and reading.unread))

    def new_game(self, mode: Mode | None = None) -> str:
        mode_given = {"mode": mode or self.game.mode}
        return _address("bulls.page", **{**self.screen.opponent(), **self._rules, **mode_given})

    @property
    def tabs(self) -> Iterator[Link]:
        for mode, label in TABS.items():
            yield Link(label, None if mode is self.game.mode else self.new_game(mode))

    @property
    def other_pieces(self) -> Link:
        opponent = self.screen.opponent()
        if self.screen.colours:
            return Link(Message("Digits"), _address("bulls.page", **opponent))
        rules = rule_parameters(MASTERMIND, colours=True)
        return Link(Message("Mastermind"), _address("bulls.page", **opponent, **rules))

    @property
    def comparison(self) -> str:
        return _address("bulls.strategies", **self._rules)

    @property
    def duel(self) -> str:
        return _address("rooms.duels.new", **self._rules, last=self.game.last_turn)

    @property
    def turn_lists(self) -> Iterator[TurnList]:
        game, contradiction = self.game, self.answers.contradiction
        if game.player_guesses:
            mine = *rows("clue", game.clues), *rows("mine", game.player_turns)
            yield TurnList("mine", Message("Your tries"), mine)
        if game.computer_guesses:
            suspects = game.misscored or (contradiction.turn_numbers if contradiction else ())
            theirs = rows("theirs", game.computer_turns, suspects, self.screen.fixing, True)
            heading = Message("So far") if self.is_helper else Message("The computer’s tries")
            yield TurnList("theirs", heading, tuple(theirs))

    @property
    def is_guessing(self) -> bool:
        return self.game.to_move is Side.PLAYER and not self.screen.fixing

    @property
    def asked(self) -> Code | None:
        """The guess that awaits a tapped reply, if any. The helper's may be empty."""
        screen, (advice, choice, *_) = self.screen, self.answers
        if screen.fixing:
            return self.game.computer_turns[screen.fixing - 1].guess
        if self.is_helper and self.game.to_move:
            return screen.asked or (advice.best.guess if advice and advice.best else "")
        return choice.guess if choice and not self.game.own_secret else None

    @property
    def ending(self) -> Ending | None:
        game = self.game
        if not game.over:
            return None
        if game.mode in (Mode.HELPER, Mode.ADVERSARY):
            heading = Message("The secret")
        else:
            heading = (
                Message("The computer’s secret") if game.player_guesses else Message("Your secret")
            )
        secret = game.revealed if game.player_guesses else game.computer_turns[-1].guess
        return Ending(heading, secret, self.screen.is_won and not self.answers.review)

    @property
    def can_hint(self) -> bool:
        return self.game.to_move is Side.PLAYER and self.screen.hints < HINTS

    @property
    def can_review(self) -> bool:
        return self.screen.has_own_turns and not self.answers.review

    @property
    def review(self) -> Review | None:
        turns, game = self.answers.review, self.game
        return Review(turns, len(game.clues), game.mode is Mode.ADVERSARY) if turns else None

    @property
    def grid(self) -> list[dict[str, str]]:
        """For each place, the style of each digit that can still stand there, if that is shown."""
        if not (self.answers.advice and (self.is_helper or self.screen.hints > 1)):
            return []
        places = self.answers.advice.possible
        return [dict.fromkeys(each, "certain" if len(each) == 1 else "can") for each in places]

    @property
    def reason(self) -> Text | None:
        return self.answers.advice and messages.reason(self.answers.advice)

    @property
    def _rules(self) -> Values:
        return rule_parameters(self.game.rules, self.screen.colours)


def describe(scene: GameScene[Screen], job: Job) -> View:
    screen = scene.state
    variant = Variant(screen.game.rules, screen.colours)
    return View(screen, answers_in(screen, job.answer), account(screen), variant)
