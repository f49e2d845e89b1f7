"""All that the bulls and cows page shows, and its address, which never holds the secret."""

import re
import secrets
from dataclasses import dataclass

from webapp.solver import PuzzleError
from webapp.solver.bulls.game import Game, Mode, Side
from webapp.solver.bulls.rules import Rules, Turn
from webapp.solver.bulls.secret import derive_secret
from webapp.solver.bulls.strategies import checked_strategy
from webapp.solver.wording import quoted
from webapp.views.parameters import Parameters, address_of, flag, one_of

DEFAULT_STRATEGY = "best"


@dataclass(frozen=True)
class Screen:
    game: Game
    game_id: str
    fixing: int | None = None  # the number of the reply being corrected
    bulls: int | None = None  # a reply of which one half has been tapped
    cows: int | None = None

    def address(self, endpoint: str = "bulls.page") -> str:
        game = self.game
        # The computer's guesses are written out, so a saved game outlives a change of strategy.
        replies = (f"{guess}:{bulls}b{cows}c" for guess, (bulls, cows) in game.computer_turns)
        return address_of(
            endpoint,
            mode=game.mode,
            game=game.player_guesses and self.game_id,
            first=game.mode is Mode.DUEL and game.first,
            strategy=game.strategy != DEFAULT_STRATEGY and game.strategy,
            guesses=",".join(game.guesses) or None,
            replies=",".join(replies) or None,
            gaveup=game.gave_up,
            fix=self.fixing,
            bulls=self.bulls,
            cows=self.cows,
        )

    def reasoning_address(self) -> str:
        """The same through both taps of a reply, so that the reasoning plays on."""
        return Screen(self.game, self.game_id).address("bulls.steps")

    def new_game_address(self, mode: Mode) -> str:
        strategy = self.game.strategy
        return address_of(
            "bulls.page", mode=mode, strategy=strategy != DEFAULT_STRATEGY and strategy
        )


def read_screen(given: Parameters, key: bytes) -> Screen:
    """An address with no id, or a duel with no first player, is a new game: they are drawn."""
    rules = Rules()
    mode = one_of(given, "mode", list(Mode)) or Mode.PLAYER_GUESSES
    under_way = any(given.get(name) for name in ("guesses", "replies", "gaveup"))
    needed = {Mode.PLAYER_GUESSES: ["game"], Mode.DUEL: ["game", "first"]}.get(mode, [])
    for name in needed:
        if under_way and name not in given:
            raise PuzzleError(f"The address has turns but no “{name}”. Was it cut short?")
    game_id = given.get("game", secrets.token_hex(6))
    if not re.fullmatch("[A-Za-z0-9_-]{1,40}", game_id):
        raise PuzzleError(f"{quoted(game_id)} is not a game's id: up to 40 letters and digits.")
    game = Game(
        rules,
        mode,
        derive_secret(key, game_id, rules),
        strategy=checked_strategy(given.get("strategy", DEFAULT_STRATEGY)),
        first=one_of(given, "first", list(Side)) or secrets.choice(list(Side)),
        guesses=tuple(rules.read_code(guess) for guess in _items(given, "guesses")),
        computer_turns=tuple(_read_turn(rules, turn) for turn in _items(given, "replies")),
        gave_up=flag(given, "gaveup"),
    )
    fixing = one_of(given, "fix", range(1, len(game.computer_turns) + 1))
    return Screen(game, game_id, fixing, *read_taps(given, rules))


def read_taps(given: Parameters, rules: Rules) -> tuple[int | None, int | None]:
    counts = range(rules.length + 1)
    return one_of(given, "bulls", counts), one_of(given, "cows", counts)


def _items(given: Parameters, name: str) -> list[str]:
    return given[name].split(",") if given.get(name) else []


def _read_turn(rules: Rules, text: str) -> Turn:
    if not (parts := re.fullmatch("(.*):([0-9])b([0-9])c", text)):
        raise PuzzleError(f"{quoted(text)} is not a guess with its reply, such as 0123:1b2c.")
    return Turn(rules.read_code(parts[1]), rules.checked_reply(int(parts[2]), int(parts[3])))
