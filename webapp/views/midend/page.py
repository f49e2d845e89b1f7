"""A game at one address, with what the mid-end adds: undo, redo, its turn, Stop, its level."""

import zlib
from bisect import bisect_left
from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple
from urllib.parse import parse_qsl, urlencode

from flask import request, url_for

from webapp.jinja import memoised
from webapp.levels import Level
from webapp.solver import PuzzleError, flag
from webapp.views.levels import level_address, levels_after, read_level
from webapp.views.midend.backend import Form, Game, Refusal, State
from webapp.views.midend.wait import Ask
from webapp.views.parameters import Parameters, items, present

_url_for: Callable[..., str] = memoised(url_for)


class Place(NamedTuple):
    """Where a game that the server keeps is shown. Its own address is then never sent."""

    address: str
    template: str
    values: Mapping[str, object]


class Page(Generic[State]):
    def __init__(self, game: Game[State], state: State) -> None:
        self.game, self.state = game, state
        self._parameters = present(game.write(state))
        self._setup = _only(self._parameters, game.setup)
        self.moves = game.moves_in(self._parameters)
        self.position = self._setup, self.moves
        aim = self.position, _only(self._parameters, game.targets)
        self.turn = checksum(aim)
        self.question = game.question(state)
        self.redo: list[str] = []
        self.was: str | None = None  # the query of a game that the last action threw away
        self.stopped = False
        self.standing = game.standing(state)
        self.level: Level | None = None
        self.helped = False  # at some time in this try at a level
        self.fault = ""  # what is wrong with an address that can be shown all the same
        self.place: Place | None = None

    @property
    def parameters(self) -> Parameters:
        own = present({"stopped": self.stopped, "was": self.was})
        return {**self._parameters, **self._redo(), **self._label(), **own}

    @property
    def start(self) -> Parameters:
        """The parameters that begin this puzzle afresh."""
        puzzle = present(self.standing.puzzle) if self.standing else {}
        return {**puzzle, **(self.level.label if self.level else {})}

    def address(self, route: str = "page") -> str:
        if not self.place:
            return _url_for(f"{request.blueprint}.{route}", **self.parameters)
        return self.place.address + ("" if route == "page" else f"/{route}?turn={self.turn}")

    def as_level(self, level: Level | None, helped: bool) -> "Page[State]":
        """It counts as that level only while it has that level's puzzle."""
        if level and self.standing and present(self.standing.puzzle) == level.setup:
            self.level, self.helped = level, helped or self.standing.helped
        return self

    @property
    def stars(self) -> tuple[bool, ...]:
        """Which were earned, once a level is won."""
        if not (self.level and self.standing and self.standing.won):
            return ()
        return self.level.stars(self.standing.moves, self.helped)

    @property
    def following(self) -> list[tuple[str, str]]:
        """The names and addresses of the levels that Next puzzle may lead to."""
        levels = levels_after(self.level) if self.level else []
        return [(level.name, level_address(level)) for level in levels]

    def for_the_record(self) -> dict[str, object] | None:
        """What static/js/record/keeping.js is told."""
        if not (standing := self.standing):
            return None
        puzzle, level = present(standing.puzzle), self.level
        going_on = {**_replayed(self.game, self._parameters, self.moves), **puzzle, **self._label()}
        is_once_only = level and level.day and self.game.is_final(self.state)
        return {
            **{name: getattr(standing, name) for name in ("title", "moves", "won", "over", "kind")},
            "name": level.name if level else f"{request.blueprint}/free",
            "attempt": checksum((sorted(puzzle.items()), standing.deal)),
            "again": urlencode(going_on if is_once_only else self.start),
            "query": urlencode(going_on),
            "helped": self.helped or standing.helped,
            "undoHelps": self.game.undo_helps,
            "par": level.par if level else 0,
            "stars": sum(self.stars),
        }

    def after(self, form: Form, ask: Ask) -> tuple["Page[State]", str]:
        """The page that the action leaves, and the reason if it was refused."""
        try:
            return self._leading_to(self._acted(form, ask), form), ""
        except Refusal as refusal:
            return self._leading_to(self.showing(refusal.state), {}), str(refusal)
        except PuzzleError as error:
            return self, str(error)

    def _acted(self, form: Form, ask: Ask) -> "Page[State]":
        game = self.game
        match verb := form.get("do", ""):
            case "undo" | "restart" if game.is_final(self.state):
                raise PuzzleError("This game can no longer be taken back.")
            case "undo" if self.was is not None:
                return read_page(game, dict(parse_qsl(self.was, keep_blank_values=True)))
            case "undo" | "redo" | "restart":
                return self.showing(self._travelled(verb))
            case "stop" | "retry":
                page = self.showing(self.state)
                page.stopped = verb == "stop"
                return page
        return self.showing(game.act(self.state, form, ask))

    def _leading_to(self, page: "Page[State]", form: Parameters) -> "Page[State]":
        """Notes on the next page any help that was had, and any game that was thrown away."""
        game, verb = self.game, form.get("do", "")
        if page.level and page.level == self.level:
            learnt = game.undo_helps and len(page.moves) < len(self.moves)
            page.helped |= self.helped or learnt or flag(form, "helped")
            if verb == "restart" and self.stars and not page.level.day:  # a new try
                page.as_level(page.level, helped=False)
        if verb == "undo" and self.was is not None:
            return page
        loses_moves = (page.moves + page.redo)[: len(self.moves)] != self.moves
        discards = loses_moves or verb in ("restart", *game.discarding.split())
        if discards and page.position != self.position and not game.is_final(self.state):
            before = _replayed(game, self._parameters, self.moves)
            page.was = urlencode({**before, **self._redo(), **self._label()})
        return page

    def showing(self, state: State) -> "Page[State]":
        """The page of another state, with as much of this one's history as still applies."""
        page, line = Page(self.game, state), self.moves + self.redo
        # Any action that stays on the line of play leaves the rest of it to redo.
        if page._setup == self._setup and page.moves == line[: len(page.moves)]:
            page.redo = line[len(page.moves) :]
        # Choosing a new start can take several actions, and Undo goes back past them all.
        is_begun = page.moves or self.game.is_draft(state)
        page.was = self.was if page.position == self.position or not is_begun else None
        page.stopped = self.stopped and page.question == self.question
        return page.as_level(self.level, self.helped)

    def _travelled(self, verb: str) -> State:
        line, made, state = self.moves + self.redo, len(self.moves), self.state
        stops = {"undo": range(made)[::-1], "redo": range(made + 1, len(line) + 1)}
        for count in stops.get(verb, [0]):
            state = self.game.read(_replayed(self.game, self._parameters, line[:count]))
            if not self.game.is_automatic(state):
                break
        return state

    def _label(self) -> Parameters:
        return {**self.level.label, **present({"helped": self.helped})} if self.level else {}

    def _redo(self) -> Parameters:
        return present({"redo": ",".join(self.redo) or None})


def read_page(game: Game[State], given: Parameters, name: str = "") -> Page[State]:
    """`name` is the game's, if the request is not for one of its own routes."""
    level = read_level(name or str(request.blueprint), given)
    if level and not _only(given, game.setup):
        given = {**given, **level.setup}
    try:
        page = Page(game, game.read(given))
    except Refusal as refusal:
        page = Page(game, refusal.state)
        page.fault = str(refusal)
    page.stopped, page.was = flag(given, "stopped"), given.get("was")
    if not page.fault and (redo := items(given, "redo")):
        whole = _replayed(game, present(game.write(page.state)), page.moves + redo)
        game.read(whole)  # which checks them
        page.redo = game.moves_in(whole)[len(page.moves) :]
    return page.as_level(level, flag(given, "helped"))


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
    made = {name: value for name, value in game.with_moves(moves).items() if value}
    return {**_only(given, f"{game.setup} {game.preferences}"), **made}


def checksum(value: object) -> str:
    return f"{zlib.crc32(repr(value).encode()):08x}"


def _only(given: Parameters, names: str) -> Parameters:
    return {name: given[name] for name in names.split() if name in given}
