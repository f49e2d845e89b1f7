"""Bulls and cows between two people: a series of rounds, of which only the latest is kept."""

import secrets
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl

from webapp.rooms import tokens
from webapp.rooms.names import told_apart
from webapp.solver import Message, PuzzleError
from webapp.solver.bulls import Code, Game, Mode, Rules, Side, Turn, notation, read_rules, score

Seat = int  # 0 for whoever opened the duel, 1 for the other


@dataclass(frozen=True)
class Duellist:
    name: str
    token_hash: str
    next_secret: Code = field(default="", repr=False)  # a round begins when both have set one
    secret: Code = field(default="", repr=False)
    guesses: tuple[Code, ...] = ()
    gave_up: bool = False
    wins: int = 0  # of the earlier rounds


@dataclass(frozen=True)
class Duel:
    setup: str  # the rules, as the query of a game's address
    last_turn: bool
    duellists: tuple[Duellist, ...] = ()
    round: int = 0
    first: Seat = 0
    revision: int = 0  # how many changes have been stored

    @property
    def settings(self) -> dict[str, str]:
        return dict(parse_qsl(self.setup))

    @property
    def rules(self) -> Rules:
        return read_rules(self.settings)[0]

    @property
    def colours(self) -> bool:
        return read_rules(self.settings)[1]

    @property
    def is_full(self) -> bool:
        return len(self.duellists) == 2

    @property
    def turn(self) -> str:
        """The turn that an action answers. Both players get it, so no secret goes into it."""
        return f"{self.round}.{sum(len(each.guesses) for each in self.duellists)}"

    def seat_of(self, token: str) -> Seat | None:
        hashes = [each.token_hash for each in self.duellists]
        return hashes.index(own) if (own := tokens.hashed(token)) in hashes else None

    def game(self, seat: Seat) -> Game:
        """Return the round as a duel with the computer, whose side is the other player's."""
        own, other = self.duellists[seat], self.duellists[1 - seat]
        return Game(
            self.rules,
            Mode.DUEL,
            other.secret,
            first=Side.PLAYER if seat == self.first else Side.COMPUTER,
            guesses=own.guesses,
            computer_turns=tuple(Turn(each, score(own.secret, each)) for each in other.guesses),
            gave_up=own.gave_up or other.gave_up,
            last_turn=self.last_turn,
        )

    @property
    def over(self) -> bool:
        return self.round > 0 and self.game(0).over

    @property
    def winner(self) -> Seat | None:
        if not self.over:
            return None
        quitters = [seat for seat, each in enumerate(self.duellists) if each.gave_up]
        sides: dict[Side | None, Seat] = {Side.PLAYER: 0, Side.COMPUTER: 1}
        return 1 - quitters[0] if quitters else sides.get(self.game(0).winner)

    def wins(self, seat: Seat) -> int:
        return self.duellists[seat].wins + (self.winner == seat)

    def joined(self, token: str, name: str, secret: str) -> "Duel":
        if self.seat_of(token) is not None:
            return self
        if self.is_full:
            raise PuzzleError(Message("This duel is full: two people are playing it already."))
        name = told_apart(name, [each.name for each in self.duellists])
        joined = replace(self, duellists=(*self.duellists, Duellist(name, tokens.hashed(token))))
        return joined.with_secret(len(self.duellists), secret)

    def with_secret(self, seat: Seat, typed: str) -> "Duel":
        """Set a secret for the next round. Once both are set it begins, and a lot is drawn."""
        if self.round and not self.over:
            raise PuzzleError(Message("Finish this round first."))
        secret = notation.read_code(self.rules, typed, self.colours, "secret")
        duel = self._with(seat, replace(self.duellists[seat], next_secret=secret))
        if not (duel.is_full and all(each.next_secret for each in duel.duellists)):
            return duel
        duellists = tuple(
            Duellist(each.name, each.token_hash, secret=each.next_secret, wins=duel.wins(at))
            for at, each in enumerate(duel.duellists)
        )
        return replace(duel, duellists=duellists, round=duel.round + 1, first=secrets.randbelow(2))

    def guessed(self, seat: Seat, typed: str) -> "Duel":
        self._require_a_round()
        game = self.game(seat).guess(notation.read_code(self.rules, typed, self.colours))
        return self._with(seat, replace(self.duellists[seat], guesses=game.guesses))

    def given_up(self, seat: Seat) -> "Duel":
        """Give up the round, unless it is over or the other's secret has been found."""
        self._require_a_round()
        if self.over or self.game(seat).player_found:
            return self
        return self._with(seat, replace(self.duellists[seat], gave_up=True))

    def _require_a_round(self) -> None:
        if not self.round:
            raise PuzzleError(Message("The duel begins when the other player has joined."))

    def _with(self, seat: Seat, duellist: Duellist) -> "Duel":
        duellists = (*self.duellists[:seat], duellist, *self.duellists[seat + 1 :])
        return replace(self, duellists=duellists)
