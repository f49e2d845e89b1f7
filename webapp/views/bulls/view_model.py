"""What the bulls and cows page shows, and which controls it offers."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from webapp.jinja import memoised
from webapp.jobs import Job
from webapp.solver import Message, Text
from webapp.solver.bulls import (
    MASTERMIND,
    Code,
    Game,
    Mode,
    Reply,
    Side,
    Turn,
    clue_in_words,
    rule_parameters,
)
from webapp.views.bulls.cards import Review
from webapp.views.bulls.mistakes import Marks
from webapp.views.bulls.paste import PasteResult, paste_result
from webapp.views.bulls.questions import Answers, answers_in
from webapp.views.bulls.reasoning import Line, hinted, hinted_places, lines
from webapp.views.bulls.screen import Screen
from webapp.views.bulls.status import status
from webapp.views.bulls.variant import Variant
from webapp.views.parameters import address_of
from webapp.views.registry import GameScene
from webapp.views.widgets import Status


class Menu:
    """The addresses of other games with these settings. Its identity is a macro's cache key."""

    def __init__(self, variant: Variant, **opponent: str | bool) -> None:
        address, rules = partial(address_of, "bulls.page", **opponent), variant.parameters
        other_rules = {} if variant.colours else rule_parameters(MASTERMIND, colours=True)
        self.new_game = {mode: address(mode=mode, **rules) for mode in Mode}
        self.other_pieces = address(**other_rules)  # colours for digits, or digits for colours
        self.duel = address_of("rooms.duels.new", **rules, last=opponent["last"])


_menu = memoised(Menu)


class Row(NamedTuple):
    """A turn in a list of turns."""

    id: str
    label: Text | str
    guess: Code
    reply: Reply
    style: str
    correctable: int | None  # its number, if the player gave the reply
    words: Text | None = None  # a lock puzzle's clue, in place of the reply
    tag: Text | None = None  # its part in a mistake


def rows(
    name: str,
    turns: Sequence[Turn],
    suspects: Container[int] = (),
    fixing: int | None = None,
    correctable: bool = False,
) -> Iterator[Row]:
    for number, turn in enumerate(turns, 1):
        is_suspect = number in suspects
        label = Message("Clue") if name == "clue" else str(number) + "?" * is_suspect
        style = "suspect " * is_suspect + "fixing" * (number == fixing)
        yield Row(f"{name}-{number}", label, *turn, style, number if correctable else None)


class Ending(NamedTuple):
    heading: Text
    secret: Code | None  # None until the player asks to see it
    celebrates: bool


@dataclass(frozen=True)
class View:
    screen: Screen
    game: Game
    variant: Variant
    answers: Answers
    paste: PasteResult
    menu: Menu

    @property
    def is_helper(self) -> bool:
        return self.game.mode is Mode.HELPER

    @property
    def has_opponent(self) -> bool:
        """Whether the computer guesses the player's secret."""
        return self.game.mode in (Mode.COMPUTER_GUESSES, Mode.DUEL)

    @property
    def status(self) -> Status:
        reading = self.paste.reading
        return status(self.screen, self.answers, has_unread=bool(reading and reading.unread))

    @property
    def player_rows(self) -> list[Row]:
        if self.screen.lock:
            return self.clues_in_words()
        return [*rows("clue", self.game.clues), *rows("mine", self.game.player_turns)]

    def watched_rows(self, marks: Marks | None) -> list[Row]:
        """Return the rows as a room's host sees them, with a guess and any clue that it ignored."""
        shown = self.player_rows
        if self.screen.lock and not self.game.over:
            answers = rows("answer", self.game.player_turns[-1:])
            shown += [each._replace(words=Message("The latest answer")) for each in answers]
        if marks:
            tags = {marks.clue: Message("Ignored"), marks.guess: Message("Does not fit")}
            for at, tag in tags.items():
                shown[at] = shown[at]._replace(style="suspect", tag=tag)
        return shown

    def clues_in_words(self, circled: Container[Code] = ()) -> list[Row]:
        clues = self.game.clues
        suspects = [number for number, clue in enumerate(clues, 1) if clue.guess in circled]
        return [e._replace(words=clue_in_words(e.reply)) for e in rows("clue", clues, suspects)]

    @property
    def computer_rows(self) -> Iterator[Row]:
        game, contradiction = self.game, self.answers.contradiction
        suspects = game.misscored or (contradiction.turn_numbers if contradiction else ())
        return rows("theirs", game.computer_turns, suspects, self.screen.fixing, correctable=True)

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
        heading = Message("The computer’s secret")
        if game.mode in (Mode.HELPER, Mode.ADVERSARY) or self.screen.lock:
            heading = Message("The secret")
        elif not game.player_guesses:
            heading = Message("Your secret")
        secret = game.revealed if game.player_guesses else game.computer_turns[-1].guess
        celebrates = self.screen.is_won and not self.answers.review
        return Ending(heading, secret if self.screen.shows_secret else None, celebrates)

    @property
    def can_hint(self) -> bool:
        steps = self.answers.deductions if self.screen.lock else ()
        most = len(steps) or self.screen.most_hints
        return self.game.to_move is Side.PLAYER and self.screen.hints < most

    @property
    def reasoning(self) -> list[Line]:
        return lines(hinted(self.screen, self.answers.deductions))

    @property
    def can_review(self) -> bool:
        return self.screen.has_own_turns and not (self.answers.review or self.screen.lock)

    @property
    def review(self) -> Review | None:
        turns, game = self.answers.review, self.game
        return Review(turns, len(game.clues), game.mode is Mode.ADVERSARY) if turns else None

    @property
    def grid(self) -> list[dict[str, str]]:
        """For each place, the style of each digit that can still stand there, if that is shown."""
        advice = self.answers.advice
        places = hinted_places(self.screen, advice) if advice else []
        return [dict.fromkeys(each, "certain" if len(each) == 1 else "can") for each in places]


def describe(scene: GameScene[Screen], job: Job) -> View:
    screen, variant = scene.state, scene.state.variant
    answers, menu = answers_in(screen, job.answer), _menu(variant, **screen.opponent())
    return View(screen, screen.game, variant, answers, paste_result(screen), menu)
