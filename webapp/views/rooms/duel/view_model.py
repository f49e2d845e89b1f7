"""What one player is shown of a duel. Before a round is over, that lacks the other's secret."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from webapp.rooms import Duel
from webapp.solver import Message, Plural, Text
from webapp.solver.bulls import Code, Side, Turn
from webapp.views.bulls.view_model import Row, rows


class Seen(NamedTuple):
    """What one player may see of a duellist."""

    name: str
    secret: Code  # empty while it is hidden
    turns: tuple[Turn, ...]
    is_ready: bool  # for the next round
    to_move: bool
    won: bool
    gave_up: bool
    wins: int

    def rows(self, name: str) -> Iterator[Row]:
        return rows(name, self.turns)


class DuelView(NamedTuple):
    me: Seen
    other: Seen | None  # until they join
    next_secret: Code
    round: int
    over: bool
    is_last_turn: bool

    @property
    def can_give_up(self) -> bool:
        return self.round > 0 and not self.over and (self.me.to_move or not self.is_last_turn)

    @property
    def status(self) -> Text:
        if not (self.round and self.other):
            return Message(
                "Send the link to your friend. The duel begins when they have set a secret."
            )
        name = Markup("<bdi>%s</bdi>") % self.other.name
        if self.over:
            return _result(self.me, self.other, name)
        return _next_turn(self.me, self.other, name, self.is_last_turn)


def view_of(duel: Duel, seat: int) -> DuelView:
    return DuelView(
        _seen(duel, seat, seat),
        _seen(duel, 1 - seat, seat) if duel.is_full else None,
        duel.duellists[seat].next_secret,
        duel.round,
        duel.over,
        is_last_turn=duel.round > 0 and duel.game(seat).is_last_turn,
    )


def _seen(duel: Duel, seat: int, viewer: int) -> Seen:
    duellist, game = duel.duellists[seat], duel.game(seat) if duel.round else None
    return Seen(
        duellist.name,
        duellist.secret if seat == viewer or duel.over else "",
        game.player_turns if game else (),
        is_ready=bool(duellist.next_secret),
        to_move=bool(game and game.to_move is Side.PLAYER),
        won=duel.winner == seat,
        gave_up=duellist.gave_up,
        wins=duel.wins(seat),
    )


def _result(me: Seen, other: Seen, name: Markup) -> Text:
    if other.gave_up:
        return Message("<strong>You won!</strong> %(name)s gave up.", name=name)
    if me.gave_up:
        return Message("You gave up, so <strong>%(name)s wins</strong>.", name=name)
    if me.won:
        return Plural(
            "<strong>You won!</strong> You found %(secret)s in %(count)s guess.",
            "<strong>You won!</strong> You found %(secret)s in %(count)s guesses.",
            len(me.turns),
            secret=other.secret,
        )
    if other.won:
        return Plural(
            "<strong>%(name)s wins</strong>, with your secret found in %(count)s guess.",
            "<strong>%(name)s wins</strong>, with your secret found in %(count)s guesses.",
            len(other.turns),
            name=name,
        )
    return Plural(
        "<strong>A draw.</strong> You both found the secret in %(count)s guess.",
        "<strong>A draw.</strong> You both found the secret in %(count)s guesses.",
        len(me.turns),
    )


def _next_turn(me: Seen, other: Seen, name: Markup, is_last_turn: bool) -> Text:
    match me.to_move, (other if me.to_move else me).turns:
        case True, _ if is_last_turn:
            return Message(
                "%(name)s has found your secret. You have <strong>one last turn</strong> to draw.",
                name=name,
            )
        case False, _ if is_last_turn:
            return Message(
                "You have found the secret, but %(name)s has one last turn to draw.", name=name
            )
        case True, [*_, (guess, reply)]:
            return Message(
                "%(name)s tried %(guess)s, which has %(reply)s. <strong>Your turn.</strong>",
                name=name,
                guess=guess,
                reply=reply.text,
            )
        case False, [*_, (guess, reply)]:
            return Message(
                "Your %(guess)s has <strong>%(reply)s</strong>. Waiting for %(name)s.",
                name=name,
                guess=guess,
                reply=reply.text,
            )
        case True, _:
            return Message("The lot is drawn, and you start. <strong>Your turn.</strong>")
    return Message("The lot is drawn, and <strong>%(name)s starts</strong>.", name=name)
