"""A game at one address, with what the mid-end adds to it: undo, redo, its turn, and Stop."""

import zlib
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Generic

from flask import request, url_for

from webapp.solver import PuzzleError
from webapp.templating import memoised
from webapp.views.game import Form, Game, Refusal, State
from webapp.views.parameters import Parameters, flag, items, present
from webapp.views.waiting import Ask

_url_for: Callable[..., str] = memoised(url_for)


class Page(Generic[State]):
    def __init__(
        self, game: Game[State], state: State, redo: Sequence[str] = (), stopped: bool = False
    ) -> None:
        self.game, self.state, self.redo, self.stopped = game, state, [*redo], stopped
        self._parameters = present(game.write(state))
        self._setup = _only(self._parameters, game.setup)
        self.moves = game.moves_in(self._parameters)
        self.turn = f"{zlib.crc32(repr((self._setup, self.moves)).encode()):08x}"  # the position
        self.question = game.question(state)
        self.fault = ""  # what is wrong with an address that can be shown all the same

    def address(self, route: str = "page") -> str:
        own = present({"redo": ",".join(self.redo) or None, "stopped": self.stopped})
        return _url_for(f"{request.blueprint}.{route}", **self._parameters, **own)

    def after(self, form: Form, ask: Ask) -> "Page[State]":
        game, line, made = self.game, self.moves + self.redo, len(self.moves)
        match verb := form.get("do"):
            case "stop" | "retry":
                return Page(game, self.state, self.redo, stopped=verb == "stop")
            case "undo" | "restart" if game.is_final(self.state):
                raise PuzzleError("This game is over.")
            case "undo" | "redo" | "restart":
                stops = {"undo": range(made)[::-1], "redo": range(made + 1, len(line) + 1)}
                state = self.state
                for count in stops.get(verb, [0]):
                    state = game.read(_replayed(game, self._parameters, line[:count]))
                    if not game.is_automatic(state):
                        break
            case _:
                state = game.act(self.state, form, ask)
        page = Page(game, state)
        # Any action that stays on the line of play leaves the rest of it to redo.
        if page._setup == self._setup and page.moves == line[: len(page.moves)]:
            page.redo = line[len(page.moves) :]
        page.stopped = self.stopped and page.question == self.question
        return page


def read_page(game: Game[State], given: Parameters) -> Page[State]:
    try:
        page = Page(game, game.read(given), stopped=flag(given, "stopped"))
    except Refusal as refusal:
        page = Page(game, refusal.state)
        page.fault = str(refusal)
        return page
    if redo := items(given, "redo"):
        whole = _replayed(game, present(game.write(page.state)), page.moves + redo)
        game.read(whole)  # which checks them
        page.redo = game.moves_in(whole)[len(page.moves) :]
    return page


def salvage(game: Game[State], given: Parameters) -> Page[State] | None:
    """The game up to its first bad move, if its set-up can be read."""
    moves, states = game.moves_in(given), {}

    def is_bad(count: int) -> bool:
        try:
            states[count] = game.read(_replayed(game, given, moves[:count]))
        except PuzzleError:
            return True
        return False

    first_bad = bisect_left(range(len(moves) + 1), True, key=is_bad)
    return Page(game, states[first_bad - 1]) if first_bad else None


def _replayed(game: Game[State], given: Parameters, moves: list[str]) -> Parameters:
    return {**_only(given, f"{game.setup} {game.preferences}"), **game.with_moves(moves)}


def _only(given: Parameters, names: str) -> Parameters:
    return {name: given[name] for name in names.split() if name in given}
