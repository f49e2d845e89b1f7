"""A solution or a board that is pasted into the peg page."""

from dataclasses import replace

from webapp.solver import PuzzleError, Unread, pegs
from webapp.solver.pegs import starts
from webapp.views.midend.backend import Refusal
from webapp.views.parameters import Parameters
from webapp.views.pegs.screen import PICTURE, Paste, Screen


def paste(screen: Screen, form: Parameters) -> Screen:
    """Open the game in the form's text. A refusal keeps the text, and offers any way on."""
    text, chosen = form.get("text", ""), form.get("reading")
    skip_unread = form.get("do") == "paste-the-rest" or bool(chosen and "skipping" in form)
    kept = replace(screen.without_search(), pasted=None, marks=None)
    try:
        found = pegs.readings(text, screen.game, skip_unread=skip_unread)
    except PuzzleError as error:
        unread = error.sentences if isinstance(error, Unread) else ()
        offer = Paste(text, unread=() if skip_unread else unread)
        raise Refusal(str(error), replace(kept, paste=offer)) from None
    reading, *others = [each for each in found if each.key == chosen and not each.fault] or found
    left_out = reading.unread if skip_unread else ()
    if others and not reading.fault:
        cause = "Those moves are legal in more than one way. Choose how they are meant."
        raise Refusal(cause, replace(kept, paste=Paste(text, (*found,), left_out=left_out)))
    outcome = Paste(
        text if reading.fault else "", (*others,), left_out=left_out, aside=reading.aside
    )
    if reading.fault and reading.numbering and not reading.legal:
        raise Refusal(str(reading.fault), replace(kept, paste=outcome))
    numbering = reading.numbering
    is_another_start = reading.game.start.pegs != screen.game.start.pegs
    after = replace(
        screen.playing(reading.game),
        pasted=numbering.key if numbering else PICTURE,
        marks=reading.marks,
        paste=replace(outcome, gap=reading.vacancy if is_another_start else None),
    )
    if reading.fault:
        read_as = f" It was read with {numbering.title}." if numbering else ""
        raise Refusal(f"{reading.fault} What came before it is kept.{read_as}", after)
    return after


def swap_marks(screen: Screen) -> Screen:
    """Read the picture that was just pasted with its two marks the other way round."""
    start = screen.game.start
    if not screen.marks:
        raise PuzzleError("No picture has just been pasted.")
    other = starts.with_pegs(start.board, frozenset(start.board.holes) - start.pegs)
    if start.finish != starts.menu_finish(start):  # the text gave it
        other = replace(other, finish=start.finish)
    after = screen.playing(pegs.Game(other))
    return replace(after, pasted=screen.pasted, marks=screen.marks.swapped())
