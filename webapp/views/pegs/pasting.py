"""A solution or a board that is pasted into the peg page."""

from dataclasses import replace

from webapp.solver import PuzzleError, pegs
from webapp.views.game import Refusal
from webapp.views.pegs.screen import PICTURE, Screen


def paste(screen: Screen, text: str, chosen: str | None) -> Screen:
    """`chosen` is the key of one reading, where several fit. A refusal keeps the text."""
    refused = replace(screen.without_search(), unread=text, pasted=None)
    try:
        readings = pegs.readings(text, screen.game)
    except PuzzleError as error:
        raise Refusal(str(error), refused) from None
    reading, *others = [each for each in readings if each.key == chosen] or readings
    if others:
        cause = "Those moves are legal in more than one way. Choose how they are meant."
        raise Refusal(cause, replace(refused, readings=(reading, *others)))
    if reading.fault and reading.game == screen.game and not reading.legal:
        raise Refusal(reading.fault, refused)
    numbering = reading.numbering
    after = replace(screen.playing(reading.game), pasted=numbering.key if numbering else PICTURE)
    if reading.fault:
        read_as = f" Holes were taken as {numbering.title}." if numbering else ""
        cause = f"{reading.fault} What came before it is kept.{read_as}"
        raise Refusal(cause, replace(after, unread=text))
    return after
