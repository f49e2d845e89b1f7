"""The form for a new room. Its set is in its address, so a teacher can bookmark a lesson."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from flask import Blueprint, Response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.limits import KEPT_DAYS, MOST_IN_A_SET, MOST_PLAYERS
from webapp.rooms import Puzzle, Room, Unavailable, tokens
from webapp.solver import Message, PuzzleError, Sentences, Text, flag, one_of, quoted
from webapp.views.midend.backend import Form
from webapp.views.pages import render
from webapp.views.parameters import present
from webapp.views.registry import games
from webapp.views.rooms import opening, puzzles, sources

GRADES = {"easy": Message("Easy"), "medium": Message("Medium"), "hard": Message("Hard")}

blueprint = Blueprint("new_room", __name__, url_prefix="/new")


class Menu(NamedTuple):
    options: Mapping[str, Text | str]  # each value's label
    usual: str


@dataclass
class Draft:
    """The form as it is being filled in."""

    title: str
    hints: bool
    same_secret: bool  # for every pupil
    chosen: dict[str, str]  # in the menus
    puzzles: list[Puzzle] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # what was refused, which stays in the text box
    refusal: Text | None = None

    def read(self, texts: Iterable[str], read: Callable[[str], Puzzle]) -> None:
        """Add a puzzle for each text. Keep any that is refused, and give the first one's cause."""
        for text in filter(str.strip, texts):
            try:
                self.require_room(1)
                if self.refusal and len(self.unread) >= MOST_IN_A_SET:
                    raise PuzzleError(self.refusal)
                self.puzzles.append(read(text))
            except PuzzleError as error:
                left_out = Message("%(text)s was not added.", text=quoted(text))
                self.refusal = self.refusal or Sentences(left_out, error.message)
                self.unread.append(text)

    def require_room(self, more: int) -> None:
        if (size := len(self.puzzles) + more) > MOST_IN_A_SET:
            raise PuzzleError(
                Message(
                    "A set has at most %(most)s puzzles, and that would make %(size)s.",
                    most=MOST_IN_A_SET,
                    size=size,
                )
            )


@blueprint.get("")
def page() -> Response:
    draft = _draft(request.args, hints=request.args.get("hints") != "0")
    return _form(draft, 400 if draft.refusal else 200)


@blueprint.post("")
def action() -> ResponseReturnValue:
    form = request.form
    draft = _draft(form, hints="hints" in form)
    try:
        if form.get("do") in ("open", "paste"):  # what is typed but not yet added is meant too
            draft.read(sources.split(form.get("text", "")), sources.read_text)
        if form.get("do") == "open" and not draft.refusal:
            return _open(draft)
        _edit(draft, form)
    except PuzzleError as error:
        draft.refusal = error.message
    except Unavailable as error:
        draft.refusal = error.message
        return _form(draft, 503)
    if form.get("do") not in ("open", "paste"):
        draft.unread += form.get("text", "").splitlines()
    if draft.refusal or draft.unread:
        return _form(draft, 422 if draft.refusal else 200)
    return redirect(_address(draft, **draft.chosen), 303)


def address_for(room: Room) -> str:
    """Return the address of the form, filled in with a room's set and settings."""
    shares = any(map(puzzles.shares_secret, room.puzzles))
    return address_of(room.puzzles, room.title, room.allows_hints, shares)


def sheet_address_for(room: Room) -> str:
    """Return the address at which a room's host prints its set, with the way to join it."""
    return url_for("rooms.sheet.page", code=room.code)


def address_of(
    set_: Iterable[Puzzle], title: str, hints: bool, same_secret: bool, **menus: str
) -> str:
    settings = {"title": title or None, "hints": None if hints else 0, "same_secret": same_secret}
    addresses = [*map(puzzles.address_of, set_)]
    return url_for("rooms.new_room.page", game=addresses, **present({**settings, **menus}))


def _address(draft: Draft, **chosen: str) -> str:
    changed = {name: value for name, value in chosen.items() if value != _menus()[name].usual}
    return address_of(draft.puzzles, draft.title, draft.hints, draft.same_secret, **changed)


def _menus() -> dict[str, Menu]:
    """Return the menus for adding puzzles, by their fields' names."""
    ladders = {name: game.about.title for name, game in games().items()}
    kinds = {kind: generator.title for kind, (_, generator) in sources.generators().items()}
    levels = _numbers(max(len(game.ladder()) for game in games().values()))
    return {
        "ladder": Menu(ladders, next(iter(ladders))),
        "first": Menu(levels, "1"),
        "last": Menu(levels, "3"),
        "kind": Menu(kinds, next(iter(kinds))),
        "grade": Menu(GRADES, "easy"),
        "count": Menu(_numbers(10), "3"),
    }


def _numbers(most: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(1, most + 1)}


def _draft(given: Form, hints: bool) -> Draft:
    chosen = {name: one_of(given, name, e.options) or e.usual for name, e in _menus().items()}
    draft = Draft(given.get("title", ""), hints, flag(given, "same_secret"), chosen)
    draft.read(given.getlist("game"), puzzles.read_puzzle)
    return draft


def _edit(draft: Draft, form: Form) -> None:
    listed, chosen = draft.puzzles, draft.chosen
    if number := one_of(form, "remove", range(1, len(listed) + 1)):
        del listed[number - 1]
    elif number := one_of(form, "raise", range(2, len(listed) + 1)):
        listed.insert(number - 2, listed.pop(number - 1))
    elif form.get("do") == "ladder":
        added = sources.from_the_ladder(chosen["ladder"], int(chosen["first"]), int(chosen["last"]))
        draft.require_room(len(added))
        listed += added
    elif form.get("do") == "generate":
        draft.require_room(count := int(chosen["count"]))
        listed += sources.from_the_generator(chosen["kind"], chosen["grade"], count)


def _open(draft: Draft) -> Response:
    settings = draft.title, draft.hints, False, draft.same_secret
    return opening.open_room(draft.puzzles, *settings)


def _form(draft: Draft, status: int) -> Response:
    return render(
        "rooms/new.html",
        status,
        draft=draft,
        address=_address(draft),
        has_secrets=any(map(puzzles.has_secret, draft.puzzles)),
        addresses=[*map(puzzles.address_of, draft.puzzles)],
        impossible=sources.impossible(draft.puzzles),
        menus=_menus(),
        nonce=request.form.get("nonce") or tokens.new_token(),
        limits={"puzzles": MOST_IN_A_SET, "players": MOST_PLAYERS, "days": KEPT_DAYS},
    )
