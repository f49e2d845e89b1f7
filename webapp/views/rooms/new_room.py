"""The form for a set, to open as a room or to print. Its address holds all that is in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flask import Blueprint, Response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.limits import KEPT_DAYS, LONGEST_TEXT, MOST_IN_A_SET, MOST_PLAYERS
from webapp.rooms import Puzzle, Room, Unavailable, read_title, tokens
from webapp.solver import Message, Plural, PuzzleError, Sentences, Text, flag, one_of, quoted
from webapp.views.midend.backend import Form
from webapp.views.pages import render
from webapp.views.parameters import present
from webapp.views.registry import GRADE_TITLES, games
from webapp.views.rooms import opening, puzzles, sources

SOURCES = {"levels": Message("Levels"), "fresh": Message("Fresh"), "lessons": Message("Lessons")}
PARTS = {
    "both": Message("Exercises and drills"),
    "exercises": Message("Exercises"),
    "drills": Message("Drills"),
}

blueprint = Blueprint("new_room", __name__, url_prefix="/new")


class Menu(NamedTuple):
    options: Mapping[str, object]  # each value's label
    usual: str


@dataclass
class Draft:
    """The form as it is being filled in."""

    title: str
    hints: bool
    explanations: bool
    same_secret: bool  # for every pupil
    puzzles: list[Puzzle] = field(default_factory=list)
    chosen: dict[str, str] = field(default_factory=dict)  # in the menus
    unread: list[str] = field(default_factory=list)  # in the text box: refused, or not yet added
    refusal: Text | None = None

    @property
    def parameters(self) -> dict[str, Any]:
        """The set and its settings, as the addresses of its form and of its sheet hold them."""
        settings = {
            "title": self.title or None,
            "hints": None if self.hints else 0,
            "explanations": self.explanations,
            "same_secret": self.same_secret,
        }
        return {"game": [*map(puzzles.address_of, self.puzzles)], **present(settings)}

    @property
    def text(self) -> str:
        return "\n".join(self.unread)

    def read(
        self, texts: Iterable[str], read: Callable[[str, Sequence[Puzzle]], list[Puzzle]]
    ) -> None:
        """Add each text's puzzles. Keep any that is refused, and give the first one's cause."""
        for text in filter(str.strip, texts):
            try:
                self.require_room(1)
                if self.refusal and len(self.unread) >= MOST_IN_A_SET:
                    raise PuzzleError(self.refusal)
                self.add(read(text, self.puzzles))
            except PuzzleError as error:
                left_out = Message("%(text)s was not added.", text=quoted(text))
                self.refusal = self.refusal or Sentences(left_out, error.message)
                self.unread.append(text)

    def add(self, more: list[Puzzle]) -> None:
        self.require_room(len(more))
        self.puzzles += more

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
    draft.unread += request.args.get("text", "").splitlines()
    return _form(draft, 400 if draft.refusal else 200)


@blueprint.post("")
def action() -> ResponseReturnValue:
    form = request.form
    draft, verb, text = _draft(form, hints="hints" in form), form.get("do"), form.get("text", "")
    if verb in ("open", "print", "paste"):  # what is typed but not yet added is meant too
        draft.read(sources.split(text), sources.read_text)
    else:
        draft.unread += text.splitlines()
    try:
        if verb == "open" and not draft.refusal:
            settings = draft.title, draft.hints, draft.explanations, draft.same_secret
            return opening.open_room(draft.puzzles, *settings)
        if verb == "print" and not draft.refusal:
            return redirect(_sheet_address(draft), 303)
        _edit(draft, form)
    except PuzzleError as error:
        draft.refusal = error.message
    except Unavailable as error:
        draft.refusal = error.message
        return _form(draft, 503)
    if draft.refusal or len(draft.text) > LONGEST_TEXT:  # which would make too long an address
        return _form(draft, 422 if draft.refusal else 200)
    return redirect(_address(draft, draft.text), 303)


def address_for(room: Room) -> str:
    """Return the address of the form, filled in with a room's set and settings."""
    shares = any(map(puzzles.shares_secret, room.puzzles))
    draft = Draft(room.title, room.allows_hints, room.allows_explanations, shares, [*room.puzzles])
    return url_for("rooms.new_room.page", **draft.parameters)


def _address(draft: Draft, text: str = "") -> str:
    menus = _menus()
    changed = {name: value for name, value in draft.chosen.items() if value != menus[name].usual}
    return url_for("rooms.new_room.page", **{**draft.parameters, **changed}, text=text or None)


def _sheet_address(draft: Draft) -> str:
    if not draft.puzzles:
        raise PuzzleError(Message("Add a puzzle first."))
    read_title(draft.title)  # so that it is refused here, where it can be mended
    return url_for("sheets.page", **draft.parameters)


def _menus() -> dict[str, Menu]:
    """Return the menus for adding puzzles, by their fields' names."""
    ladders = {name: game.about.title for name, game in games().items()}
    kinds = {kind: generator.title for kind, (_, generator) in sources.generators().items()}
    levels = _numbers(max(len(game.ladder()) for game in games().values()))
    return {
        "source": Menu(SOURCES, "levels"),
        "ladder": Menu(ladders, next(iter(ladders))),
        "first": Menu(levels, "1"),
        "last": Menu(levels, "3"),
        "kind": Menu(kinds, next(iter(kinds))),
        "grade": Menu(GRADE_TITLES, "easy"),
        "count": Menu(_numbers(10), "3"),
        "lesson": Menu(lessons := sources.lessons(), next(iter(lessons))),
        "part": Menu(PARTS, "both"),
    }


def _numbers(most: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(1, most + 1)}


def _draft(given: Form, hints: bool) -> Draft:
    chosen = {name: one_of(given, name, e.options) or e.usual for name, e in _menus().items()}
    ticks = hints, flag(given, "explanations"), flag(given, "same_secret")
    draft = Draft(given.get("title", ""), *ticks, chosen=chosen)
    draft.read(given.getlist("game"), sources.read_address)
    return draft


def _edit(draft: Draft, form: Form) -> None:
    listed, chosen, verb = draft.puzzles, draft.chosen, form.get("do")
    if number := one_of(form, "remove", range(1, len(listed) + 1)):
        del listed[number - 1]
    elif number := one_of(form, "raise", range(2, len(listed) + 1)):
        listed.insert(number - 2, listed.pop(number - 1))
    elif verb == "ladder":
        numbers = int(chosen["first"]), int(chosen["last"])
        draft.add(sources.from_the_ladder(chosen["ladder"], *numbers))
    elif verb == "lesson":
        draft.add(sources.from_a_lesson(chosen["lesson"], chosen["part"], listed))
    elif verb == "generate":
        draft.require_room(count := int(chosen["count"]))
        made = sources.from_the_generator(chosen["kind"], chosen["grade"], count, listed)
        draft.add(made)
        if len(made) < count:
            draft.refusal = Plural(
                "%(count)s of the %(asked)s was added. No more different ones were found.",
                "%(count)s of the %(asked)s were added. No more different ones were found.",
                len(made),
                asked=count,
            )


def _form(draft: Draft, status: int) -> Response:
    return render(
        "rooms/new.html",
        status,
        draft=draft,
        address=_address(draft),
        has_secrets=any(map(puzzles.has_secret, draft.puzzles)),
        addresses=draft.parameters["game"],
        impossible=sources.impossible(draft.puzzles),
        repeats=sources.repeats(draft.puzzles, draft.same_secret),
        menus=_menus(),
        nonce=request.form.get("nonce") or tokens.new_token(),
        limits={
            "puzzles": MOST_IN_A_SET,
            "players": MOST_PLAYERS,
            "days": KEPT_DAYS,
            "text": LONGEST_TEXT,
        },
    )
