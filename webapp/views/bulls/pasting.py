"""The helper takes a pasted game, and shows how it was read."""

from dataclasses import dataclass, replace

from webapp.solver import PuzzleError, Unread, bulls
from webapp.solver.bulls import FaultyTurn, Mode, Reading, Turn, rule_parameters
from webapp.views.bulls.screen import Screen, read_screen
from webapp.views.midend.backend import Refusal
from webapp.views.parameters import Parameters, present

OTHER_RULES = "If that game has other rules, or colours, choose them first."


@dataclass(frozen=True)
class Account:
    """What the page says of the text that was last pasted."""

    reading: Reading | None = None  # if the game's turns came from it
    cause: str = ""  # why it was refused
    unread: tuple[str, ...] = ()
    can_skip: bool = False  # it could be read without those sentences
    has_other_rules: bool = False  # it could be read, but for the rules that were chosen


def paste(screen: Screen, text: str, kept: tuple[Turn, ...] = (), verb: str = "paste") -> Screen:
    """Put the text's turns after those that are kept.

    The verb `paste-afresh` sets the chosen rules aside, and `paste-without` skips what is unread.
    """
    if screen.game.mode is not Mode.HELPER:
        raise PuzzleError("Only the helper takes a pasted game.")
    # Only the sentences that the user has seen refused may be left out.
    skip_unread = verb == "paste-without" and text.splitlines() == screen.pasted.splitlines()
    screen = replace(screen, pasted=text, skip_unread=skip_unread)
    try:
        reading, fault = _read(screen, {} if verb == "paste-afresh" else _chosen(screen))
        after = _with_turns(screen, reading, kept)
    except PuzzleError as error:
        raise Refusal(str(error), screen) from None
    if fault:
        raise Refusal(f"{fault} What came before it is kept.", after)
    return after


def account(screen: Screen) -> Account:
    """Read the text again, since the page is drawn from its address as the coach works."""
    text, chosen = screen.pasted, _chosen(screen)
    try:
        reading = bulls.read_game(text, chosen, screen.skip_unread)
    except Unread as error:
        can_skip = _is_read(text, chosen, skip_unread=True)
        return Account(cause=str(error), unread=error.sentences, can_skip=can_skip)
    except PuzzleError as error:
        return Account(cause=str(error), has_other_rules=bool(chosen) and _is_read(text, {}))
    game = screen.game
    is_played = reading.turns and reading.turns == game.computer_turns[-len(reading.turns) :]
    return Account(reading if is_played and reading.rules == game.rules else None)


def _read(screen: Screen, settings: Parameters) -> tuple[Reading, str]:
    """Return at least one turn, and what is wrong with the next if it breaks the rules."""
    try:
        reading = bulls.read_game(screen.pasted, settings, screen.skip_unread)
    except FaultyTurn as fault:
        if not fault.before.turns:
            raise PuzzleError(f"{fault} {OTHER_RULES}") from None
        return fault.before, str(fault)
    if not reading.turns:
        raise PuzzleError("Paste a code and its reply for each turn, such as 0123 1A2B.")
    return reading, ""


def _chosen(screen: Screen) -> Parameters:
    """Return the settings that are not the usual ones. A text may change the others."""
    return present(rule_parameters(screen.game.rules, screen.colours))


def _is_read(text: str, settings: Parameters, skip_unread: bool = False) -> bool:
    try:
        return bool(bulls.read_game(text, settings, skip_unread).turns)
    except PuzzleError:
        return False


def _with_turns(screen: Screen, reading: Reading, kept: tuple[Turn, ...]) -> Screen:
    start = screen
    if (reading.rules, reading.colours) != (screen.game.rules, screen.colours):
        if kept:
            raise PuzzleError("That has other rules than the turns so far. Read it as a new game.")
        rules = rule_parameters(reading.rules, reading.colours)
        start = read_screen(present({**screen.opponent(), **rules}))
    game = replace(start.game, computer_turns=kept + reading.turns)
    return replace(start.playing(game), pasted=screen.pasted, skip_unread=screen.skip_unread)
