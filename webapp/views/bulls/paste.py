"""The helper takes a pasted game, and shows how it was read."""

from dataclasses import replace
from typing import NamedTuple

from webapp.solver import Message, PuzzleError, Sentences, Text, Unread, bulls
from webapp.solver.bulls import FaultyTurn, Mode, Reading, Turn
from webapp.views.bulls.screen import Screen
from webapp.views.midend.backend import Refusal
from webapp.views.parameters import Parameters

OTHER_RULES = Message("If that game has other rules, or colours, choose them first.")
WITHOUT = "paste-without", Message("Solve without it")
AFRESH = "paste-afresh", Message("Read it by its own rules")


class PasteResult(NamedTuple):
    """What the page says of the text that was last pasted."""

    reading: Reading | None = None  # if the game's turns came from it
    cause: Text | None = None  # why it was refused
    unread: tuple[str, ...] = ()
    remedies: tuple[tuple[str, Text], ...] = ()  # the verb and label of a button that would read it


def paste(screen: Screen, text: str, kept: tuple[Turn, ...] = (), verb: str = "paste") -> Screen:
    """Put the text's turns after those that are kept.

    The verb `paste-afresh` sets the chosen rules aside, and `paste-without` skips what is unread.
    """
    if screen.game.mode is not Mode.HELPER:
        raise PuzzleError(Message("Only the helper takes a pasted game."))
    # Only the sentences that the user has seen refused may be left out.
    skip_unread = verb == "paste-without" and text.splitlines() == screen.pasted.splitlines()
    screen = replace(screen, pasted=text, skip_unread=skip_unread)
    try:
        reading, fault = _read(screen, {} if verb == "paste-afresh" else screen.variant.parameters)
        after = _with_turns(screen, reading, kept)
    except PuzzleError as error:
        raise Refusal(error.message, screen) from None
    if fault:
        raise Refusal(Sentences(fault.message, Message("What came before it is kept.")), after)
    return after


def paste_result(screen: Screen) -> PasteResult:
    """Read the text again, since the page is drawn from its address as the coach works."""
    text, chosen = screen.pasted, screen.variant.parameters
    if not text:
        return PasteResult()
    try:
        reading = bulls.read_game(text, chosen, screen.skip_unread)
    except Unread as error:
        can_skip = _is_read(text, chosen, skip_unread=True)
        return PasteResult(None, error.message, error.sentences, (WITHOUT,) * can_skip)
    except PuzzleError as error:
        has_other_rules = bool(chosen) and _is_read(text, {})
        return PasteResult(cause=error.message, remedies=(AFRESH,) * has_other_rules)
    game = screen.game
    is_played = reading.turns and reading.turns == game.computer_turns[-len(reading.turns) :]
    return PasteResult(reading if is_played and reading.rules == game.rules else None)


def _read(screen: Screen, settings: Parameters) -> tuple[Reading, FaultyTurn | None]:
    """Return at least one turn, and what is wrong with the next if it breaks the rules."""
    try:
        reading = bulls.read_game(screen.pasted, settings, screen.skip_unread)
    except FaultyTurn as fault:
        if not fault.before.turns:
            raise PuzzleError(Sentences(fault.message, OTHER_RULES)) from None
        return fault.before, fault
    if not reading.turns:
        raise PuzzleError(Message("Paste a code and its reply for each turn, such as 0123 1A2B."))
    return reading, None


def _is_read(text: str, settings: Parameters, skip_unread: bool = False) -> bool:
    try:
        return bool(bulls.read_game(text, settings, skip_unread).turns)
    except PuzzleError:
        return False


def _with_turns(screen: Screen, reading: Reading, kept: tuple[Turn, ...]) -> Screen:
    start = screen
    if (reading.rules, reading.colours) != (screen.game.rules, screen.colours):
        if kept:
            cause = Message("That has other rules than the turns so far. Read it as a new game.")
            raise PuzzleError(cause)
        start = screen.with_rules(reading.rules, reading.colours)
    game = replace(start.game, computer_turns=kept + reading.turns)
    return replace(start.with_game(game), pasted=screen.pasted, skip_unread=screen.skip_unread)
