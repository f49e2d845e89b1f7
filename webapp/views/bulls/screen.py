"""All that the bulls and cows page shows, and its address, from which the secret is derived."""

import re
import secrets
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from flask import current_app
from propcache import cached_property

from webapp.limits import LONGEST_TEXT, MOST_TURNS
from webapp.methods import FileFunction
from webapp.solver import Message, PuzzleError, bulls, flag, one_of, quoted
from webapp.solver.bulls import Code, Game, Mode, Rules, Side, Turn
from webapp.views import own_methods
from webapp.views.bulls.variant import Variant
from webapp.views.parameters import Parameters, Values, items, present
from webapp.views.registry import Standing

BLANK = "_"
GAVE_UP = "gaveup"
DEFAULT_STRATEGY = "best"
MARKS = ["unmarked", "out", "in"]
HINTS = 3  # a first reason; more reasons; a guess
LOCK_HINTS = 99  # a lock puzzle's hints are the steps of its explanation, which has fewer
NOT_A_LOCK = Message("A lock puzzle needs clues that just one code fits.")
_TITLES = {Mode.DUEL: Message("Duel, %(rules)s"), Mode.ADVERSARY: Message("Adversary, %(rules)s")}


@dataclass(frozen=True)
class Pad:
    """The scratch pad: the player's own notes on the digits. Nothing checks them."""

    placed: str  # a digit or a blank for each place
    included: frozenset[str] = frozenset()
    excluded: frozenset[str] = frozenset()

    @property
    def is_marked(self) -> bool:
        return any(self.parameters().values())

    def state(self, digit: str) -> str:
        if digit in self.included or digit in self.placed:
            return "in"
        return "out" if digit in self.excluded else "unmarked"

    def states(self, digit: str) -> list[str]:
        """Return a digit's state, and those that one and two more presses lead to."""
        at = MARKS.index(self.state(digit))
        return MARKS[at:] + MARKS[:at]

    def with_mark(self, digit: str) -> "Pad":
        """Move a digit on from unmarked to out, to in, and round again."""
        match self.state(digit):
            case "unmarked":
                return replace(self, excluded=self.excluded | {digit})
            case "out":
                return Pad(self.placed, self.included | {digit}, self.excluded - {digit})
        return Pad(self.placed.replace(digit, BLANK), self.included - {digit}, self.excluded)

    def with_place(self, place: int, digit: str) -> "Pad":
        mark = BLANK if self.placed[place] == digit else digit
        placed = self.placed[:place] + mark + self.placed[place + 1 :]
        return Pad(placed, self.included, self.excluded - {digit})

    def parameters(self) -> dict[str, str | None]:
        return {
            "in": "".join(sorted(self.included)) or None,
            "out": "".join(sorted(self.excluded)) or None,
            "placed": self.placed if self.placed.strip(BLANK) else None,
        }


@dataclass(frozen=True)
class Screen:
    game: Game
    game_id: str | None  # None where nothing is derived from it
    colours: bool
    pad: Pad
    seen: bool = False  # the secret has been shown before, so finding it is no win
    public: bool = False  # the secret is the same on every server
    letters: bool = False  # replies are shown as 1A2B
    lock: str | None = None  # the grade of a lock puzzle, whose clues are all that it tells
    pin: str | None = None  # stands for the key. Only a room, which sends no address, has one
    fixing: int | None = None  # the number of the reply being corrected
    bulls: int | None = None  # a reply of which one half has been tapped
    cows: int | None = None
    asked: Code | None = None  # the guess that it replies to, in a game played elsewhere
    hints: int = 0
    reviewing: bool = False
    pasted: str = ""  # the text that the helper was last given, whether or not it was read
    skip_unread: bool = False  # the user chose to go without its unread sentences

    @cached_property
    def variant(self) -> Variant:
        return Variant(self.game.rules, self.colours)

    @property
    def deal(self) -> Values:
        """The rules, and the clues as they are before this game's id renames their digits."""
        game = self.game
        back = game.disguise.inverse if game.disguise else str
        clues = (Turn(back(guess), reply) for guess, reply in game.clues)
        return {**bulls.write_deal(game.rules, self.colours, clues), "lock": self.lock}

    @property
    def most_hints(self) -> int:
        return LOCK_HINTS if self.lock else HINTS

    @property
    def coached_turns(self) -> tuple[Turn, ...]:
        """The player's own guesses, after any clues."""
        game = self.game
        return game.computer_turns if game.mode is Mode.HELPER else game.clues + game.player_turns

    @property
    def has_own_turns(self) -> bool:
        return len(self.coached_turns) > len(self.game.clues)

    @property
    def is_won(self) -> bool:
        return self.game.winner is Side.PLAYER and not self.seen

    @property
    def shows_secret(self) -> bool:
        """A lost duel keeps it until asked, so that a slip on the last reply can be undone."""
        game = self.game
        is_kept = game.mode is Mode.DUEL and game.winner is Side.COMPUTER and not self.seen
        return (game.over and not is_kept) or game.player_found

    @property
    def secret_name(self) -> str:
        """A name shared by all games with this secret. An adversary has one only when cornered."""
        game = self.game
        rules = game.rules.label + ":public" * self.public
        if self.lock:
            return f"{bulls.write_turns(game.clues)}:{rules}"
        if game.mode is Mode.ADVERSARY:
            return f"{','.join(game.guesses)}:{rules}" if game.secrets_left == 1 else ""
        return f"{self.game_id}:{rules}" if game.player_guesses else ""

    def with_game(self, game: Game) -> "Screen":
        """Return the screen of another position, with no hint, tap or correction open."""
        kept = self.game_id, self.colours, self.pad, self.seen, self.public, self.letters
        return Screen(game, *kept, self.lock, self.pin)

    def with_rules(self, rules: Rules, colours: bool) -> "Screen":
        """Start a new game against the same opponent."""
        return read_screen(present({**self.opponent(), **bulls.rule_parameters(rules, colours)}))

    def opponent(self) -> Values:
        game = self.game
        strategy = game.strategy != DEFAULT_STRATEGY and str(game.strategy)
        return {"mode": game.mode, "strategy": strategy, "last": game.last_turn, "ab": self.letters}


def write_screen(screen: Screen) -> Values:
    game = screen.game
    return {
        **screen.opponent(),
        **screen.deal,
        "game": screen.game_id,
        "public": screen.public,
        "pin": screen.pin,
        "first": game.mode is Mode.DUEL and game.first,
        "mine": game.own_secret,
        "guesses": ",".join(game.guesses) or None,
        # The computer's guesses are written out, so a saved game outlives a change of strategy.
        "replies": bulls.write_turns(game.computer_turns),
        "gaveup": game.gave_up,
        "seen": screen.seen,
        "fix": screen.fixing,
        "bulls": screen.bulls,
        "cows": screen.cows,
        "asked": screen.asked,
        "pasted": screen.pasted if 0 < len(screen.pasted) <= LONGEST_TEXT else None,
        "skip_unread": screen.skip_unread,
        "hint": screen.hints or None,
        "review": screen.reviewing,
        **screen.pad.parameters(),
    }


def read_screen(given: Parameters) -> Screen:
    """Read an address. A missing id, or a duel's missing first player, is drawn at random."""
    rules, colours = bulls.read_rules(given)
    mode = one_of(given, "mode", list(Mode)) or Mode.PLAYER_GUESSES
    lock = one_of(given, "lock", bulls.GRADES)
    game_id, public = None if lock else _read_id(given, mode), flag(given, "public")
    clues = read_turns(rules, given, "clues")
    secret, disguise = _secret(given, game_id, rules, clues)
    if clues and disguise:  # so that each try at a level has other digits
        secret, clues = disguise(secret), tuple(Turn(disguise(g), reply) for g, reply in clues)
    guesses = (bulls.notation.read_code(rules, e, colours) for e in _items(given, "guesses"))
    game = Game(
        rules,
        mode,
        secret,
        strategy=read_strategy(given.get("strategy", DEFAULT_STRATEGY)),
        first=one_of(given, "first", list(Side)) or secrets.choice(list(Side)),
        guesses=tuple(guesses),
        computer_turns=read_turns(rules, given, "replies"),
        gave_up=flag(given, "gaveup"),
        last_turn=flag(given, "last"),
        own_secret=rules.read_code(given["mine"], "secret") if "mine" in given else None,
        disguise=disguise,
        clues=clues,
    )
    if lock and not (clues and replace(game, guesses=()).secrets_left == 1):
        raise PuzzleError(NOT_A_LOCK)
    return Screen(
        game,
        game_id,
        colours,
        _read_pad(given, rules),
        flag(given, "seen"),
        public,
        flag(given, "ab"),
        lock,
        given.get("pin") if game_id else None,
        one_of(given, "fix", range(1, len(game.computer_turns) + 1)),
        *read_taps(given, rules),
        asked=rules.read_code(given["asked"]) if "asked" in given and mode is Mode.HELPER else None,
        hints=one_of(given, "hint", range((LOCK_HINTS if lock else HINTS) + 1)) or 0,
        reviewing=flag(given, "review"),
        pasted=given.get("pasted", "") if mode is Mode.HELPER else "",
        skip_unread=flag(given, "skip_unread"),
    )


def read_strategy(name: str) -> str | FileFunction:
    return own_methods.chosen(name, bulls.OWN_METHOD.signatures) or bulls.checked_strategy(name)


def pinned(given: Parameters, key: bytes) -> Parameters:
    """Add a game's secret under that key to its address, so that no key is needed again."""
    if given.get("mode") == Mode.ADVERSARY or given.keys() & {"lock", "public", "pin"}:
        return given
    rules, _ = bulls.read_rules(given)
    pin = bulls.derive_pin(key, given["game"], rules, read_turns(rules, given, "clues"))
    return {**given, "pin": str(pin)}


def _secret(
    given: Parameters, game_id: str | None, rules: Rules, clues: tuple[Turn, ...]
) -> tuple[Code, bulls.Relabelling | None]:
    key = bulls.PUBLIC_KEY if flag(given, "public") else current_app.config["SECRET_KEY"]
    if not game_id:
        return bulls.derive_secret(key, "", rules, clues), None
    if "pin" in given:
        return bulls.read_pin(given["pin"], rules, clues)
    return bulls.derive_pin(key, game_id, rules, clues)


def standing(screen: Screen) -> Standing | None:
    game = screen.game
    if not game.player_guesses:
        return None
    alone, rules = game.mode is Mode.PLAYER_GUESSES, bulls.title(game.rules, screen.colours)
    if screen.lock:
        rules = Message("Lock puzzle, %(rules)s", rules=rules)
    shared = {"game": screen.game_id, "public": True} if screen.public else {}
    return Standing(
        {"mode": None if alone else game.mode, **screen.deal, **shared},
        rules if alone else _TITLES[game.mode].filled(rules=rules),
        len(game.guesses),
        won=screen.is_won,
        over=game.over,
        shows_help=screen.hints > 0 and not game.over,
        deal=screen.game_id or "",
        kind=f"{game.rules.label}:{screen.colours:d}" if alone and not game.clues else "",
    )


def read_moves(given: Parameters) -> list[str]:
    """Return both sides' turns in the order of play. Giving up is one too."""
    sides = [_items(given, "guesses"), _items(given, "replies")]
    turns = zip_longest(*sides[:: -1 if given.get("first") == Side.COMPUTER else 1])
    ending = [GAVE_UP] if given.get("gaveup") == "1" else []
    return [turn for turn in chain(*turns, ending) if turn is not None]


def write_moves(turns: list[str]) -> Parameters:
    return {
        "guesses": ",".join(turn for turn in turns if ":" not in turn and turn != GAVE_UP),
        "replies": ",".join(turn for turn in turns if ":" in turn),
    } | ({"gaveup": "1"} if GAVE_UP in turns else {})


def _read_pad(given: Parameters, rules: Rules) -> Pad:
    included, excluded = given.get("in", ""), given.get("out", "")
    placed = given.get("placed", BLANK * rules.length)
    if strays := set(included + excluded + placed.replace(BLANK, "")) - set(rules.digits):
        raise PuzzleError(Message("The scratch pad has no digit %(n)s.", n=quoted(min(strays))))
    if len(placed) != rules.length:
        cause = Message("“placed” needs a digit or a _ for each of %(n)s places.", n=rules.length)
        raise PuzzleError(cause)
    return Pad(placed, frozenset(included), frozenset(excluded))


def _read_id(given: Parameters, mode: Mode) -> str | None:
    under_way = any(given.get(name) for name in ("guesses", "replies", "gaveup", "bulls", "cows"))
    needed = {Mode.PLAYER_GUESSES: ["game"], Mode.DUEL: ["game", "first"]}.get(mode, [])
    for name in needed:
        if under_way and name not in given:
            cause = Message("The address has turns but no “%(name)s”. Was it cut short?", name=name)
            raise PuzzleError(cause)
    # The computer can go on guessing without an id, though in plain labels.
    if mode in (Mode.ADVERSARY, Mode.HELPER) or (under_way and "game" not in given):
        return None
    game_id = given.get("game", secrets.token_hex(6))
    if not re.fullmatch("[A-Za-z0-9_-]{1,40}", game_id):
        cause = Message("%(id)s is not a game's id: up to 40 letters and digits.")
        raise PuzzleError(cause.filled(id=quoted(game_id)))
    return game_id


def read_taps(given: Parameters, rules: Rules) -> tuple[int | None, int | None]:
    counts = range(rules.length + 1)
    return one_of(given, "bulls", counts), one_of(given, "cows", counts)


def _items(given: Parameters, name: str) -> list[str]:
    return items(given, name)[: MOST_TURNS + 1]


def read_turns(rules: Rules, given: Parameters, name: str) -> tuple[Turn, ...]:
    return tuple(_read_turn(rules, turn) for turn in _items(given, name))


def _read_turn(rules: Rules, text: str) -> Turn:
    if not (parts := re.fullmatch("(?i)(.*):(?=.a.b|.b.c)([0-9]).([0-9]).", text)):
        cause = Message("%(text)s is not a guess with its reply, such as 0123:1b2c.")
        raise PuzzleError(cause.filled(text=quoted(text)))
    return Turn(rules.read_code(parts[1]), rules.checked_reply(int(parts[2]), int(parts[3])))
