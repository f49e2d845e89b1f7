"""The page that shows which pairs of start and finish a board allows, and which were solved."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from flask import Blueprint, Response, request

from webapp.drawings.pegs.geometry import drawing
from webapp.jobs import Job, Question
from webapp.limits import PEG_EFFORTS, PEG_SEARCHES
from webapp.solver import Message, Plural, Sentences, Text, one_of, pegs
from webapp.solver.pegs import Board, Hole
from webapp.views.midend.stream import stream, wants_events
from webapp.views.midend.wait import wait_for
from webapp.views.pages import render
from webapp.views.parameters import address_of

TASKS = {
    "pairs": Message("Trying each pair"),
    "shortest": Message("Looking for the fewest moves"),
}

blueprint = Blueprint("pairs", __name__)


class Finish(NamedTuple):
    hole: Hole
    verdict: str
    fewest: int | None  # moves, if that is proved
    address: str


class Vacancy(NamedTuple):
    """An empty hole, the holes like it by symmetry, and the finishes that its class allows."""

    hole: Hole
    alike: list[str]
    finishes: list[Finish]


class Request(NamedTuple):
    board: Board
    longer: int  # how many times a longer search was asked for

    @property
    def question(self) -> Question:
        arguments = self.board, PEG_EFFORTS[self.longer]
        return Question(pegs.pairs.survey, arguments, PEG_SEARCHES[self.longer])

    def address(self, endpoint: str) -> str:
        return address_of(endpoint, board=self.board.name, longer=self.longer or None)


@blueprint.get("/pairs")
def page() -> Response:
    asked = _read()
    return _page(asked, wait_for(asked.question, asked.question.allowance.patience))


@blueprint.get("/pairs/thinking")
def thinking() -> Response:
    """Stream the page as its answer grows, or without scripts wait for all of it."""
    asked = _read()

    def redraw(job: Job) -> dict[str, str]:
        return {"#game": _page(asked, job).get_data(as_text=True)}

    if wants_events():
        return stream(asked.question, redraw, TASKS)
    return _page(asked, wait_for(asked.question))


def _read() -> Request:
    longer = one_of(request.args, "longer", range(len(PEG_EFFORTS)))
    return Request(pegs.board(request.args.get("board", "star")), longer or 0)


def _page(asked: Request, job: Job) -> Response:
    survey = job.answer or pegs.pairs.Survey(asked.board)
    is_open = job.state != "running" and len(survey.decided) < len(survey.problems)
    can_go_on = is_open and asked.longer + 1 < len(PEG_EFFORTS)
    rows = vacancies(survey)
    return render(
        "pegs/pairs.html",
        board=asked.board,
        drawing=drawing(asked.board),
        allowed=allowed(survey),
        findings=findings(survey),
        vacancies=[each for each in rows if each.finishes],
        hopeless=[name for each in rows if not each.finishes for name in each.alike],
        job=job,
        tasks=TASKS,
        source=asked.address(".thinking"),
        longer=can_go_on and asked._replace(longer=asked.longer + 1).address(".page"),
    )


def vacancies(survey: pegs.pairs.Survey) -> list[Vacancy]:
    board, pairs = survey.board, pegs.pairs.allowed_pairs(survey.board)
    finishes = {empty: [*group] for empty, group in groupby(pairs, lambda pair: pair.empty)}

    def finish(pair: pegs.pairs.Pair) -> Finish:
        problem, start = pairs[pair], pair.on(board)
        par = pegs.par_of(start)
        fewest = par.moves if par and par.proved else survey.fewest.get(problem)
        address = address_of("pegs.page", **pegs.write_start(start))
        return Finish(pair.last, survey.verdict(problem), fewest, address)

    orbits = {tuple(sorted({each[hole] for each in board.symmetries})) for hole in board.holes}
    return [
        Vacancy(orbit[0], board.names_of(orbit), [*map(finish, finishes.get(orbit[0], ()))])
        for orbit in sorted(orbits)
    ]


def allowed(survey: pegs.pairs.Survey) -> Text:
    pairs, problems = len(pegs.pairs.allowed_pairs(survey.board)), len(survey.problems)
    blanks = {"all": len(survey.board.holes) ** 2, "allowed": pairs}
    if not pairs:
        return Message("The position classes rule out every pair on this board.")
    return Sentences(
        Message("The position classes allow %(allowed)s of this board’s %(all)s pairs.", **blanks)
        if pairs < blanks["all"]
        else Message("On this board the position classes rule out no pair."),
        problems < pairs
        and Plural(
            "Counting turns and mirror images as the same, that makes %(count)s problem.",
            "Counting turns and mirror images as the same, that makes %(count)s problems.",
            problems,
        ),
    )


def findings(survey: pegs.pairs.Survey) -> dict[str, Message]:
    """Return each verdict that some problems have, with how many have it."""
    counts = Counter[str](map(survey.verdict, survey.problems))
    words = {
        "winnable": Message("%(count)s solved by search", count=counts["winnable"]),
        "lost": Message("%(count)s proved impossible", count=counts["lost"]),
        "undecided": Message("%(count)s undecided", count=counts["undecided"]),
    }
    return {verdict: said for verdict, said in words.items() if counts[verdict]}
