"""What a room's host is told of a guess that could not be the secret: the clue that it ignored.

Such a guess can be a good probe, so the words state a fact, and find no fault.
"""

from enum import IntEnum
from typing import NamedTuple

from webapp.solver import Listing, Message, Plural, Sentences, Text, bulls
from webapp.solver.bulls import Code, Turn
from webapp.views.bulls.screen import Screen
from webapp.views.midend.wait import Ask
from webapp.views.registry import Mistake


class Slip(IntEnum):
    """The ways in which a guess can go against one clue, the plainest first."""

    RULED_OUT = 1
    COW_KEPT = 2
    TOO_MANY = 3
    TOO_FEW = 4
    TOO_MANY_IN_PLACE = 5
    TOO_FEW_IN_PLACE = 6


# Pupils have different secrets, and so different clues.
IN_A_GAME = {
    Slip.RULED_OUT: Message("A guess used a digit that an earlier reply had ruled out."),
    Slip.COW_KEPT: Message("A guess left a digit in its place after a reply with no bulls."),
    Slip.TOO_MANY: Message("A guess kept more digits of an earlier one than were right."),
    Slip.TOO_FEW: Message("A guess kept fewer digits of an earlier one than were right."),
    Slip.TOO_MANY_IN_PLACE: Message(
        "A guess left more digits in their places than an earlier one had bulls."
    ),
    Slip.TOO_FEW_IN_PLACE: Message(
        "A guess left fewer digits in their places than an earlier one had bulls."
    ),
}
IN_A_LOCK = {
    Slip.RULED_OUT: Message("It uses a digit that this clue rules out."),
    Slip.COW_KEPT: Message("It leaves a digit in its place, though none is well placed."),
    Slip.TOO_MANY: Message("It has more of those digits than are right."),
    Slip.TOO_FEW: Message("It has fewer of those digits than are right."),
    Slip.TOO_MANY_IN_PLACE: Message("It leaves more digits in their places than are well placed."),
    Slip.TOO_FEW_IN_PLACE: Message("It leaves fewer digits in their places than are well placed."),
}


class Marks(NamedTuple):
    """What templates/bulls/watch.html draws. Turns count from 0, with any clues first."""

    guess: int
    clue: int


def mistake(screen: Screen, ask: Ask) -> Mistake | None:
    """Find the latest guess that does not fit an earlier reply, and the plainest way in which."""
    if screen.game.over:
        return None
    turns = screen.coached_turns
    for at in reversed(range(len(screen.game.clues), len(turns))):
        guess = turns[at].guess
        if slips := [
            (slip, n) for n, clue in enumerate(turns[:at]) if (slip := _slip(guess, clue))
        ]:
            slip, clue = min(slips)
            return (_in_a_lock if screen.lock else _in_a_game)(screen, slip, Marks(at, clue))
    return None


def _slip(guess: Code, clue: Turn) -> Slip | None:
    would, had = bulls.score(guess, clue.guess), clue.reply
    if would == had:
        return None
    if not sum(had):
        return Slip.RULED_OUT
    if would.bulls and not had.bulls:
        return Slip.COW_KEPT
    if sum(would) != sum(had):
        return Slip.TOO_MANY if sum(would) > sum(had) else Slip.TOO_FEW
    return Slip.TOO_MANY_IN_PLACE if would.bulls > had.bulls else Slip.TOO_FEW_IN_PLACE


def _in_a_game(screen: Screen, slip: Slip, marks: Marks) -> Mistake:
    turns, clues = screen.coached_turns, len(screen.game.clues)
    guess, clue = turns[marks.guess].guess, turns[marks.clue]
    had = Message("Guess %(number)s, %(code)s, had %(reply)s.")
    if marks.clue < clues:
        had = Message("The clue %(code)s has %(reply)s.")
    detail = Sentences(
        had.filled(number=marks.clue + 1 - clues, code=clue.guess, reply=clue.reply.text),
        Message(
            "So guess %(number)s, %(code)s, could not be the secret.",
            number=marks.guess + 1 - clues,
            code=guess,
        ),
        _kept(slip, guess, clue.guess),
    )
    return Mistake(slip.name, IN_A_GAME[slip], marks, detail)


def _in_a_lock(screen: Screen, slip: Slip, marks: Marks) -> Mistake:
    """Name the clue too, since a lock has the same ones for all."""
    answer, clue = screen.game.guesses[-1], screen.game.clues[marks.clue]
    ignored = Message(
        "<strong>An answer ignored the clue for %(code)s:</strong> <q>%(clue)s</q>",
        code=clue.guess,
        clue=bulls.clue_in_words(clue.reply),
    )
    given = Message("The answer was %(code)s.", code=answer)
    detail = Sentences(given, _kept(slip, answer, clue.guess))
    return Mistake((slip.name, marks.clue), Sentences(ignored, IN_A_LOCK[slip]), marks, detail)


def _kept(slip: Slip, guess: Code, earlier: Code) -> Text:
    """Name the digits that a guess has of an earlier one, or those that it leaves in place."""
    if slip in (Slip.RULED_OUT, Slip.TOO_MANY, Slip.TOO_FEW):
        kept = [e for at, e in enumerate(guess) if guess[:at].count(e) < earlier.count(e)]
        if not kept:
            return Message("It keeps no digit of %(code)s.", code=earlier)
        return Message("Of %(code)s, it keeps %(digits)s.", code=earlier, digits=Listing(kept))
    if not (kept := [digit for digit, was in zip(guess, earlier, strict=True) if digit == was]):
        return Message("It has no digit in the same place as %(code)s.", code=earlier)
    return Plural(
        "It has %(digits)s in the same place as %(code)s.",
        "It has %(digits)s in the same places as %(code)s.",
        len(kept),
        code=earlier,
        digits=Listing(kept),
    )
