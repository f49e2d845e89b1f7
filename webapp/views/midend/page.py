"""A page: a game's state, with what the mid-end adds to its address for Undo, Redo and Stop."""

import zlib
from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Generic
from urllib.parse import urlencode

from propcache import cached_property

from webapp.jobs import Question
from webapp.solver import Message, PuzzleError, Text, flag
from webapp.views.midend.backend import AddressFormat, Backend, Form, Refusal, State
from webapp.views.midend.wait import ask
from webapp.views.parameters import Parameters, items, present, read_query


@dataclass(frozen=True)
class Page(Generic[State]):
    backend: Backend[State]
    state: State
    redo: tuple[str, ...] = ()
    was: str | None = None  # the query of a game that an action threw away
    stopped: bool = False
    # The rest tell how the page was reached, and are not in its address.
    refusal: Text | None = None  # of the action, or of an address that can still be shown
    is_new: bool = False  # the action made a position that Back should stop at

    @cached_property
    def _written(self) -> Parameters:
        return present(self.backend.write(self.state))

    @cached_property
    def moves(self) -> list[str]:
        return self.backend.address.read_moves(self._written)

    @cached_property
    def setup(self) -> Parameters:
        return only(self._written, self.backend.address.setup)

    @cached_property
    def question(self) -> Question | None:
        return self.backend.searches.question(self.state)

    @property
    def position(self) -> tuple[Parameters, list[str]]:
        return self.setup, self.moves

    @cached_property
    def turn(self) -> str:
        """The checksum that an action carries, to show which position it answers."""
        return checksum((self.position, only(self._written, self.backend.address.targets)))

    @property
    def is_final(self) -> bool:
        return self.backend.undo.is_final(self.state)

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) or self.was is not None

    def parameters(self, added: Parameters | None = None) -> Parameters:
        """Return the address's query. `added` holds a scene's own parameters."""
        history = present({"redo": ",".join(self.redo) or None})
        own = present({"stopped": self.stopped, "was": self.was})
        return {**self._written, **history, **(added or {}), **own}

    def with_moves(self, moves: list[str]) -> Parameters:
        """Return the query of this set-up after those moves, with nothing else open."""
        return _with_moves(self.backend.address, self._written, moves)

    def restored_by(self, form: Form) -> Parameters | None:
        """Return the query of the discarded game, if the action is the Undo that restores it."""
        is_restored = form.get("do") == "undo" and not self.is_final
        return read_query(self.was) if is_restored and self.was is not None else None

    def after(self, form: Form, added: Parameters | None = None) -> "Page[State]":
        """Return the page that an action leads to. A discarded game is kept with `added`."""
        verb, added, refusal = form.get("do", ""), added or {}, None
        try:
            if (restored := self.restored_by(form)) is not None:
                page = read_page(self.backend, restored)
            else:
                page = self._keeping_discarded(self._acted(form), verb, added)
        except Refusal as error:
            page = self._keeping_discarded(self._showing(error.state), "", added)
            refusal = error.message
        except PuzzleError as error:
            page, refusal = self, error.message
        is_draft = self.backend.undo.is_draft
        is_drafting = is_draft(self.state) and is_draft(page.state) and not page.was
        is_new = page.position != self.position and not is_drafting
        return replace(page, refusal=refusal, is_new=is_new)

    def _acted(self, form: Form) -> "Page[State]":
        match verb := form.get("do", ""):
            case "undo" | "restart" if self.is_final:
                raise PuzzleError(Message("This game can no longer be taken back."))
            case "undo" | "redo" | "restart":
                return self._showing(self._replayed(verb))
            case "stop" | "retry":
                return replace(self, stopped=verb == "stop")
        return self._showing(self.backend.act(self.state, form, ask))

    def _showing(self, state: State) -> "Page[State]":
        """Return the page of another state, with as much of this history as still applies."""
        page, line = Page(self.backend, state), [*self.moves, *self.redo]
        # Any action that stays on the line of play leaves the rest of it to redo.
        is_on_line = page.setup == self.setup and page.moves == line[: len(page.moves)]
        # Choosing a new start can take several actions, and Undo goes back past them all.
        is_begun = page.moves or self.backend.undo.is_draft(state)
        return replace(
            page,
            redo=(*line[len(page.moves) :],) if is_on_line else (),
            was=self.was if page.position == self.position or not is_begun else None,
            stopped=self.stopped and page.question == self.question,
        )

    def _keeping_discarded(
        self, page: "Page[State]", verb: str, added: Parameters
    ) -> "Page[State]":
        """Note this game on the next page, if the action threw it away."""
        loses_moves = [*page.moves, *page.redo][: len(self.moves)] != self.moves
        discards = loses_moves or verb in ("restart", *self.backend.undo.discarding.split())
        if not discards or page.position == self.position or self.is_final:
            return page
        redo = present({"redo": ",".join(self.redo) or None})
        return replace(page, was=urlencode({**self.with_moves(self.moves), **redo, **added}))

    def _replayed(self, verb: str) -> State:
        """Return the state that Undo, Redo or Restart leads to."""
        line, made, state = [*self.moves, *self.redo], len(self.moves), self.state
        stops = {"undo": range(made)[::-1], "redo": range(made + 1, len(line) + 1)}
        for count in stops.get(verb, [0]):
            state = self.backend.read(self.with_moves(line[:count]))
            if not self.backend.undo.is_automatic(state):
                break
        return state


def read_page(backend: Backend[State], given: Parameters) -> Page[State]:
    """Read an address. This plays its moves again, those to redo included, and so checks them."""
    try:
        state, refusal = backend.read(given), None
    except Refusal as error:
        state, refusal = error.state, error.message
    page = Page(backend, state, (), given.get("was"), flag(given, "stopped"), refusal)
    if refusal or not (redo := items(given, "redo")):
        return page
    whole = page.with_moves(page.moves + redo)
    backend.read(whole)
    return replace(page, redo=(*backend.address.read_moves(whole)[len(page.moves) :],))


def salvage(backend: Backend[State], given: Parameters) -> Parameters | None:
    """Cut an address before its first bad move. Return None if even its set-up is bad."""
    address = backend.address
    moves = address.read_moves(given)

    def is_bad(count: int) -> bool:
        try:
            backend.read(_with_moves(address, given, moves[:count]))
        except PuzzleError:
            return True
        return False

    first_bad = bisect_left(range(len(moves) + 1), True, key=is_bad)
    return _with_moves(address, given, moves[: first_bad - 1]) if first_bad else None


def checksum(value: object) -> str:
    return f"{zlib.crc32(repr(value).encode()):08x}"


def only(given: Parameters, names: str) -> Parameters:
    return {name: given[name] for name in names.split() if name in given}


def _with_moves(address: AddressFormat, given: Parameters, moves: list[str]) -> Parameters:
    made = {name: value for name, value in address.write_moves(moves).items() if value}
    return {**only(given, f"{address.setup} {address.preferences}"), **made}
