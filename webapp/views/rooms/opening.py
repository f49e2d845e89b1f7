"""The form for a new room. Its set is in its address, so a teacher can bookmark a lesson."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from flask import Blueprint, Response, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp import levels
from webapp.limits import KEPT_DAYS, MOST_IN_A_SET, MOST_PLAYERS, NEW_ROOMS
from webapp.rooms import Puzzle, Refused, Unavailable, read_title, tokens
from webapp.solver import GAMES, PuzzleError, one_of, quoted
from webapp.views.midend.backend import Form
from webapp.views.pages import render
from webapp.views.parameters import present
from webapp.views.rooms import puzzles, rates, visitor
from webapp.views.rooms.access import store

LEVELS = range(1, min(levels.sizes().values()) + 1)
COUNTS = range(1, 11)
# The menus for adding puzzles, each with its options and its usual choice.
MENUS = {
    "ladder": (GAMES, GAMES[0]),
    "first": (LEVELS, 1),
    "last": (LEVELS, 3),
    "kind": (puzzles.KINDS, puzzles.KINDS[0]),
    "grade": (puzzles.GRADES, puzzles.GRADES[0]),
    "count": (COUNTS, 3),
}

blueprint = Blueprint("opening", __name__, url_prefix="/new")


@dataclass
class Draft:
    title: str
    hints: bool
    chosen: dict[str, str]  # in the menus
    puzzles: list[Puzzle] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # what was refused, which stays in the text box
    refusal: str = ""

    def read(self, texts: Iterable[str], read: Callable[[str], Puzzle]) -> None:
        """One that is refused does not stop the others. The first one's cause is given."""
        for text in filter(str.strip, texts):
            try:
                self.require_room(1)
                if len(self.unread) >= MOST_IN_A_SET:
                    raise Refused(self.refusal)
                self.puzzles.append(read(text))
            except PuzzleError as error:
                self.refusal = self.refusal or f"{quoted(text)} was not added. {error}"
                self.unread.append(text)

    def require_room(self, more: int) -> None:
        if (size := len(self.puzzles) + more) > MOST_IN_A_SET:
            raise Refused(f"A set has at most {MOST_IN_A_SET} puzzles, and that would make {size}.")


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
            draft.read(puzzles.split(form.get("text", "")), puzzles.read_text)
        if form.get("do") == "open" and not draft.refusal:
            return _open(draft)
        _edit(draft, form)
    except PuzzleError as error:
        draft.refusal = str(error)
    except Unavailable as error:
        draft.refusal = str(error)
        return _form(draft, 503)
    if form.get("do") not in ("open", "paste"):
        draft.unread += form.get("text", "").splitlines()
    if draft.refusal or draft.unread:
        return _form(draft, 422 if draft.refusal else 200)
    return redirect(address_of(draft.puzzles, draft.title, draft.hints, **draft.chosen), 303)


def address_of(set_: Iterable[Puzzle], title: str, hints: bool, **chosen: str) -> str:
    changed = {name: value for name, value in chosen.items() if value != str(MENUS[name][1])}
    settings = present({"title": title or None, "hints": None if hints else 0, **changed})
    return url_for("rooms.opening.page", game=[*map(puzzles.address_of, set_)], **settings)


def _draft(given: Form, hints: bool) -> Draft:
    chosen = {
        name: str(one_of(given, name, options) or usual) for name, (options, usual) in MENUS.items()
    }
    draft = Draft(given.get("title", ""), hints, chosen)
    draft.read(given.getlist("game"), puzzles.read_puzzle)
    return draft


def _edit(draft: Draft, form: Form) -> None:
    listed, chosen = draft.puzzles, draft.chosen
    if number := one_of(form, "remove", range(1, len(listed) + 1)):
        del listed[number - 1]
    elif number := one_of(form, "raise", range(2, len(listed) + 1)):
        listed.insert(number - 2, listed.pop(number - 1))
    elif form.get("do") == "ladder":
        added = puzzles.from_the_ladder(chosen["ladder"], int(chosen["first"]), int(chosen["last"]))
        draft.require_room(len(added))
        listed += added
    elif form.get("do") == "generate":
        draft.require_room(count := int(chosen["count"]))
        listed += puzzles.from_the_generator(chosen["kind"], chosen["grade"], count)


def _open(draft: Draft) -> Response:
    """The host's token comes from the form, so a form that is sent twice opens one room."""
    if not draft.puzzles:
        raise Refused("Add a puzzle first.")
    title = read_title(draft.title)
    rates.spend(NEW_ROOMS)
    token = visitor.token_for("host", request.form.get("nonce"), title, draft.hints, draft.puzzles)
    code = store().classrooms.open(token, title, draft.puzzles, draft.hints)
    onward = make_response(redirect(url_for("rooms.hosting.page", code=code), 303))
    return visitor.keep_host_token(onward, code, token)


def _form(draft: Draft, status: int) -> Response:
    return render(
        "rooms/new.html",
        status,
        draft=draft,
        address=address_of(draft.puzzles, draft.title, draft.hints),
        addresses=[*map(puzzles.address_of, draft.puzzles)],
        impossible=puzzles.impossible(draft.puzzles),
        menus=MENUS,
        nonce=request.form.get("nonce") or tokens.new_token(),
        limits={"puzzles": MOST_IN_A_SET, "players": MOST_PLAYERS, "days": KEPT_DAYS},
    )
