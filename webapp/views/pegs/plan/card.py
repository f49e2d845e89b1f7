"""The plan's card: a diagram of every stage, and the steps of the one on the board."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, NamedTuple

from webapp.drawings.pegs.geometry import Hop, drawing
from webapp.drawings.pegs.shading import Shading, shading
from webapp.jobs import Steps
from webapp.solver import Listing, Message, Plural, Sentences, Step, Text
from webapp.solver.pegs import STAGE_TITLES, Board, Jump, Pegs, Stage, notation
from webapp.views.midend.steps import pictured
from webapp.views.pegs.plan import words
from webapp.views.pegs.questions import Facts
from webapp.views.pegs.screen import arrow_text
from webapp.views.pegs.steps import Frame


class Diagram(NamedTuple):
    title: Text
    pegs: str  # an SVG path
    shading: Shading
    jump: Jump | None  # if the stage is a plain one


class PlanCard(NamedTuple):
    """With no plan, it has only a note."""

    note: Text
    diagrams: list[Diagram]
    number: int  # of the stage on the board, from 1
    pegs: Pegs  # with which that stage begins
    moves: list[str]
    batches: list[Steps]


@dataclass(frozen=True)
class Framed(Step):
    frame: Frame

    @property
    def emphasis(self) -> Literal["milestone"]:
        return "milestone"  # so that fast playback passes over none


def plan_card(facts: Facts) -> PlanCard:
    board, stage = facts.board, facts.stage
    if not stage:
        return PlanCard(_why_none(facts), [], 0, frozenset(), [], [])
    steps = map(Framed, _frames(stage, board))
    context = {"drawing": drawing(board), "frame_of": attrgetter("frame")}
    block = Message("The block is %(holes)s.", holes=words.listed(board, stage.block))
    return PlanCard(
        Sentences(stage.block and block, Message("The moves:")),
        [_diagram(each, board) for each in facts.advice.stages],
        facts.stage_number,
        _pegs_now(stage),
        notation.bracketed(board, stage.jumps),
        [*pictured(steps, "pegs/steps.html", defaultdict(lambda: "picture"), **context)],
    )


def _why_none(facts: Facts) -> Text:
    if facts.advice.verdict == "lost":
        return Message("There is no plan, since this position cannot be won.")
    if facts.pending:
        return Message("Looking for a plan…")
    if facts.job != "finished":
        return Message("The search ended before it found a plan.")
    return Message("The search found no way to win in which purges take most of the pegs.")


def _pegs_now(stage: Stage) -> Pegs:
    """Return the pegs before the first of its jumps, which may be in the middle of a purge."""
    pegs = stage.after
    for jump in stage.jumps:
        pegs = pegs.symmetric_difference(jump)
    return pegs


def _diagram(stage: Stage, board: Board) -> Diagram:
    jump = None if stage.block else stage.jumps[0]
    pegs = drawing(board).dots(_pegs_now(stage))
    return Diagram(STAGE_TITLES[stage.name], pegs, shading(board, stage), jump)


def _frames(stage: Stage, board: Board) -> Iterator[Frame]:
    pegs = _pegs_now(stage)
    yield Frame(Message("Before"), _what_to_watch(stage, board), pegs=pegs)
    first = max(len(stage.block) - len(stage.jumps), 0) + 1
    for number, jump in enumerate(stage.jumps, first):
        pegs = pegs.symmetric_difference(jump)
        label = Message("Jump %(number)s", number=number)
        takes = Message(
            "%(jump)s takes peg %(peg)s.", jump=arrow_text(board, jump), peg=board.names[jump.over]
        )
        yield Frame(label, takes, pegs=pegs, hop=Hop(jump), arrow="")
    if stage.block:
        yield Frame(Message("After"), words.RESTORED, "success", pegs)


def _what_to_watch(stage: Stage, board: Board) -> Text:
    if not stage.block:
        return Message("This stage is a single jump.")
    full, empty = stage.catalyst & stage.before, stage.catalyst - stage.before
    return Plural(
        "The catalyst must end with a peg in %(full)s, and none in %(empty)s.",
        "The catalyst must end with pegs in %(full)s, and none in %(empty)s.",
        len(full),
        full=words.listed(board, full),
        empty=Listing(board.names_of(sorted(empty)), "or"),
    )
