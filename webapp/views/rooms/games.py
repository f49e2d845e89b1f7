"""What each game offers in a room, and the page of a player's stored attempt."""

from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from webapp.rooms import Player, Room
from webapp.views import bulls, cryptarithm, pegs
from webapp.views.midend.backend import Form, Game
from webapp.views.midend.page import Page, read_page

HINT = "hint"


class Offer(NamedTuple):
    """Whatever is not listed is refused, so a game's new feature stays out of rooms."""

    game: Game[Any]
    verbs: str
    fields: str  # one that ends in a hyphen is the start of several

    def allows(self, form: Form, hints: bool) -> bool:
        verbs = {*self.verbs.split(), "stop", "retry", *[HINT] * hints}
        fields = {*self.fields.split(), "do", "turn", "csrf"}
        names = {"".join(name.partition("-")[:2]) for name in form}
        return verbs.issuperset(form.getlist("do")) and names <= fields


OFFERS = {
    "pegs": Offer(pegs.GAME, "undo redo restart names", "hole jump dragged"),
    "cryptarithm": Offer(cryptarithm.GAME, "undo redo restart check", "cell value digit- carry-"),
    # No Undo: a guess that was taken back would not be counted.
    "bulls": Offer(bulls.GAME, "guess", "guess try mark place"),
}


def replayed(name: str, query: str) -> Page[Any]:
    """Reading a game's address plays its moves again, and so checks them.

    A puzzle that pupils were given always opens, even with options that cannot be marked.
    """
    given = dict(parse_qsl(query, keep_blank_values=True))
    return read_page(OFFERS[name].game, {**given, "skip_unread": "1"})


def attempted(room: Room, player: Player, number: int) -> Page[Any]:
    """A set's puzzle that names its own id has the same secret for every player."""
    puzzle, attempt = room.puzzles[number - 1], player.attempt(number)
    dealt = f"game={room.deal(player, number)}&" if puzzle.game == "bulls" else ""
    return replayed(puzzle.game, attempt.query or dealt + puzzle.query)
