"""What the lab needs of each game: its part of the address, its methods, and a node's picture.

A picture is the game's macro in templates/lab, and `cells` says what each `data-cell` in it holds.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar
from urllib.parse import parse_qsl

from webapp.solver import BASES, DIGITS, bulls, cryptarithm, flag, one_of, pegs, plain
from webapp.solver.lab import Method, Way
from webapp.views.parameters import Parameters, Values

LISTED_SECRETS = 6


@dataclass(frozen=True)
class Pegs:
    game: pegs.Game

    name: ClassVar = "pegs"
    methods: ClassVar = pegs.METHODS

    @classmethod
    def read(cls, given: Parameters) -> "Pegs":
        return cls(pegs.read_game(given))

    def write(self) -> Values:
        return pegs.write_game(self.game)

    def changed(self, form: Parameters) -> "Pegs":
        """`start` is a query string. Another board has none of this one's holes."""
        board = pegs.board(form.get("board", "star"))
        if board != self.problem.board:
            return Pegs(pegs.Game(pegs.starts.from_the_menu(board)))
        finish = {"finish": form["finish"]} if form.get("finish") else {}
        return self.read({**dict(parse_qsl(form.get("start"))), "board": board.name, **finish})

    @property
    def problem(self) -> pegs.Problem:
        return self.game.position

    @property
    def offered(self) -> Mapping[str, Method]:
        return self.methods

    @property
    def usual(self) -> tuple[str, str]:
        is_small = pegs.suits_deepening(self.problem.board)
        return ("deepening", "a-star") if is_small else ("depth-first", "beam")

    def cells(self, position: Any) -> str:
        """A peg is `o` and a hole `.`. The last jump went from `f`, over `x`, to `t`."""
        jumped = dict(zip(position.jump or (), "fxt", strict=False))
        holes = self.problem.board.holes
        return "".join(jumped.get(hole) or ".o"[position.pegs >> hole & 1] for hole in holes)


@dataclass(frozen=True)
class Cryptarithm:
    problem: cryptarithm.Puzzle
    text: str = field(compare=False)  # as typed

    name: ClassVar = "cryptarithm"
    methods: ClassVar = cryptarithm.METHODS

    @classmethod
    def read(cls, given: Parameters) -> "Cryptarithm":
        text, base = given.get("puzzle", "SEND+MORE=MONEY"), one_of(given, "base", BASES) or 10
        return cls(cryptarithm.parse(text, base, flag(given, "zeros")), text)

    def write(self) -> Values:
        base, zeros = self.problem.base, self.problem.leading_zeros
        return {"puzzle": self.text, "base": base != 10 and base, "zeros": zeros}

    def changed(self, form: Parameters) -> "Cryptarithm":
        return self.read(form)

    @property
    def offered(self) -> Mapping[str, Method]:
        unsuited = () if self.problem.is_plain_sum else ("columns",)
        return {name: method for name, method in self.methods.items() if name not in unsuited}

    @property
    def usual(self) -> tuple[str, str]:
        return "columns" if self.problem.is_plain_sum else "permutations", "propagation"

    def givens(self, way: Way) -> tuple[tuple[str, int], ...]:
        """The puzzle's own, and the way's."""
        return cryptarithm.with_givens(self.problem, str(dict(way.settings)["givens"])).givens

    def cells(self, state: Any) -> dict[str, str]:
        """Each known digit, by its unknown. `open` lists what the other unknowns can still be."""
        spelled = {
            name: "".join(DIGITS[digit] for digit in digits)
            for name, digits in state.candidates.items()
        }
        known = {name: digits for name, digits in spelled.items() if len(digits) == 1}
        others = (f"{name}:\xa0{digits}" for name, digits in spelled.items() if name not in known)
        return known | {"open": " ".join(others)}


@dataclass(frozen=True)
class Bulls:
    problem: bulls.Trial

    name: ClassVar = "bulls"
    methods: ClassVar = bulls.METHODS
    offered: ClassVar = bulls.METHODS
    usual: ClassVar = ("simple", "best")

    @classmethod
    def read(cls, given: Parameters) -> "Bulls":
        rules, colours = bulls.read_rules(given)
        text = plain(given.get("secret", "")).strip()
        if text.lower() in ("", "all"):
            return cls(bulls.Trial(rules))
        return cls(bulls.Trial(rules, bulls.notation.read_code(rules, text, colours, "secret")))

    def write(self) -> Values:
        return {**bulls.rule_parameters(self.problem.rules, False), "secret": self.problem.secret}

    def changed(self, form: Parameters) -> "Bulls":
        return self.read(form)

    def cells(self, position: Any) -> dict[str, str]:
        book, turns, secrets = position[:3]
        listed = [*map(book.code, secrets[:LISTED_SECRETS])]
        return {
            "turns": "\n".join(f"{guess} {reply.short}" for guess, reply in turns),
            "secrets": " ".join(listed) + " …" * (len(secrets) > len(listed)),
        }


Puzzle = Pegs | Cryptarithm | Bulls
PUZZLES: dict[str, type[Puzzle]] = {each.name: each for each in (Pegs, Cryptarithm, Bulls)}
