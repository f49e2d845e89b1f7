"""The words and the picture for each step of a search."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from webapp.drawings.pegs.geometry import Hop, drawing
from webapp.jobs import Steps
from webapp.solver import Listing, Message, Plural, Result, Sentences, Step, Text
from webapp.solver.pegs import Board, Hole, holes_in, layered_search, notation, steps
from webapp.views.midend.steps import pictured
from webapp.views.pegs.screen import arrow_text

PRUNINGS = {
    "tablebase": Message("A table of all winnable positions weeds out the lost ones."),
    "pagodas": Message("Weighing the pegs weeds out many that are lost."),
}


class Frame(NamedTuple):
    label: Text
    words: Text
    tone: str = ""
    pegs: Collection[Hole] | None = None  # None for no picture
    hop: Hop | None = None
    arrow: str | None = None  # the style of one along the hop
    tips: Collection[Hole] = ()
    trail: str = ""  # the moves of the line so far


def rendered(search: Iterable[Step], board: Board, is_begun: bool, raw: bool) -> Iterator[Steps]:
    """Picture a search, or unless it is `raw` only its solution.

    If the game `is_begun`, it has moves that the search does not count.
    """
    shown = (each for each in search if raw or isinstance(each, Result | steps.Played))
    context = {"drawing": drawing(board), "frame_of": partial(frame_of, is_begun=is_begun)}
    return pictured(shown, "pegs/steps.html", defaultdict(lambda: "picture"), **context)


def frame_of(step: Step, is_begun: bool) -> Frame:
    if not isinstance(step, steps.LineStep):
        return _layer_frame(step, is_begun)
    position = step.line.position
    trail = "".join(notation.bracketed(position.board, step.line.jumps))
    return _line_frame(step, is_begun)._replace(pegs=position.pegs, trail=trail)


def _moves(count: int, is_begun: bool) -> Text:
    if is_begun:
        return Plural("%(count)s move on top of yours", "%(count)s moves on top of yours", count)
    return Plural("%(count)s move", "%(count)s moves", count)


def _line_frame(step: steps.LineStep, is_begun: bool) -> Frame:
    line, board = step.line, step.line.position.board
    match step:
        case steps.LimitSet():
            tips = line.waiting_tips
            question = Message("Can it be done in %(moves)s?", moves=_moves(line.limit, is_begun))
            bound = tips and Plural(
                "A peg in a tip cannot be jumped over, so it has to move: "
                "tip %(tips)s alone will cost %(count)s.",
                "A peg in a tip cannot be jumped over, so it has to move: "
                "tips %(tips)s alone will cost %(count)s.",
                len(tips),
                tips=Listing(board.names_of(sorted(tips))),
            )
            label = Message("Limit %(limit)s", limit=line.limit)
            return Frame(label, Sentences(question, bound), tips=tips)
        case steps.LimitFailed():
            words = Message("There is no solution in %(moves)s. Raise the limit and start again.")
            words = words.filled(moves=_moves(line.limit, is_begun))
            return Frame(Message("Limit %(limit)s fails", limit=line.limit), words, "failure")
        case steps.Backtracked():
            if step.stuck:
                words = Message("No jump is left after %(jump)s. Take it back.")
            else:
                words = Message("Nothing wins within the limit after %(jump)s. Take it back.")
            words = words.filled(jump=arrow_text(board, step.jump))
            return Frame(Message("Backtrack"), words, "retreat", hop=Hop(step.jump, undone=True))
        case steps.Found():
            return _found(step.solution.moves, is_begun, is_shortest=True)
        case steps.Impossible():
            words = Message(
                "A higher limit would not help: every line of play has been followed to its end. "
                "None wins."
            )
            return Frame(Message("Impossible"), words, "failure")
    return _jump_frame(step)


def _jump_frame(step: steps.LineStep) -> Frame:
    line, board = step.line, step.line.position.board
    jump = line.jumps[-1]
    blanks = {"jump": arrow_text(board, jump), "moves": line.moves, "limit": line.limit}
    if isinstance(step, steps.Tried):
        tried = Message("Jump %(jump)s. Moves used: %(moves)s of %(limit)s.", **blanks)
        return Frame(Message("Try"), tried, hop=Hop(jump), arrow="")
    if isinstance(step, steps.Played):
        label = Message("Move %(moves)s", **blanks) if line.moves else Message("Same move")
        is_pattern = line.position.ends_in_pattern
        won = Message("That makes the pattern.") if is_pattern else Message("One peg is left.")
        words = Sentences(Message("Jump %(jump)s.", **blanks), line.position.solved and won)
        return Frame(label, words, "success", hop=Hop(jump), arrow="")
    if tips := line.waiting_tips:
        why: Text = Plural(
            "Tip %(tips)s will cost %(count)s more, and %(sum)s is over the limit of %(limit)s.",
            "Tips %(tips)s will cost %(count)s more, and %(sum)s is over the limit of %(limit)s.",
            len(tips),
            tips=Listing(board.names_of(sorted(tips))),
            sum=line.moves + len(tips),
            limit=line.limit,
        )
    else:
        why = Message("That is over the limit of %(limit)s.", **blanks)
    words = Sentences(Message("Jump %(jump)s brings the moves to %(moves)s.", **blanks), why)
    return Frame(Message("Cut"), words, "failure", hop=Hop(jump), arrow="dashed", tips=tips)


def _found(count: int, is_begun: bool, is_shortest: bool) -> Frame:
    if is_shortest:
        found = Message("A solution in %(moves)s, and none is shorter.")
    else:
        found = Message(
            "A solution in %(moves)s. Some positions were dropped, so there may be a shorter one."
        )
    found = found.filled(moves=_moves(count, is_begun))
    words = Sentences(found, Message("Here it is, jump by jump."))
    return Frame(Message("Found"), words, "success")


def _layer_frame(step: Step, is_begun: bool) -> Frame:
    """Frame a step of the layered search, with a position that the search really held."""
    match step:
        case steps.Begun(position, plan):
            method = Message(
                "List the positions after one jump, then after two, and so on. "
                "Mirror images count once."
            )
            if plan.backwards:
                method = Message("Take jumps back from the finish. Mirror images count once.")
            ranking = Message("Rank them by the moves used and how close together their pegs are.")
            if not plan.spread_weight:
                ranking = Message("Rank them by the moves used, and those that they must need.")
            words = Sentences(method, ranking if plan.weight else PRUNINGS.get(plan.pruning or ""))
            return Frame(Message("Start"), words, pegs=position.pegs)
        case layered_search.Reached(pegs):
            label = Plural("%(count)s peg", "%(count)s pegs", pegs)
            if step.kept or isinstance(step, layered_search.Ranked):
                return Frame(label, _reached(step), pegs=holes_in(step.example))
            return Frame(label, _reached(step), "failure")
        case layered_search.Counted(pegs, kept, winnable):
            counted = Plural(
                "Of the %(count)s position with %(pegs)s pegs, %(won)s can jump to a winning one.",
                "Of the %(count)s positions with %(pegs)s pegs, %(won)s can jump to a winning one.",
                kept,
                pegs=pegs,
                won=winnable,
            )
            words = Sentences(counted, Message("Each notes its fewest moves."))
            return Frame(Message("Back"), words, "retreat", holes_in(step.example))
        case steps.Concluded(position, complete, outlook) if outlook:
            return _found(outlook.moves, is_begun, complete)._replace(pegs=position.pegs)
        case steps.Concluded(position, complete=True):
            why = Message("Every position that could win has been followed to its end. None does.")
            return Frame(Message("Impossible"), why, "failure", position.pegs)
        case steps.Concluded(position):
            why = Message("Some positions were dropped, so this search proves nothing.")
            return Frame(Message("Nothing found"), why, "retreat", position.pegs)
    raise TypeError(step)


def _reached(step: layered_search.Reached) -> Text:
    if isinstance(step, layered_search.Bounded):
        way = Message("One more jump is taken back.") if step.backwards else None
        left = Plural(
            "%(count)s position could be part of a win in %(moves)s.",
            "%(count)s positions could be part of a win in %(moves)s.",
            step.kept,
            moves=_moves(step.limit, is_begun=False),
        )
        return Sentences(way, left, step.kept and Message("The board shows one."))
    if isinstance(step, layered_search.ReachedBack):
        back = Plural(
            "Taking one more jump back gives %(count)s position, and %(kept)s go on.",
            "Taking one more jump back gives %(count)s positions, and %(kept)s go on.",
            step.found,
            kept=step.kept,
        )
        return Sentences(back, step.kept and Message("The board shows one."))
    if isinstance(step, layered_search.Ranked):
        jumps = Plural("%(count)s jump can be made.", "%(count)s jumps can be made.", step.found)
        kept = Message("Of the positions that they give, the %(kept)s that rank best go on.")
        return Sentences(jumps, kept.filled(kept=step.kept), Message("The board shows one."))
    if not step.found:
        return Message("No jump leads to a position that could be won.")
    shown = Message("The board shows it.") if step.found == 1 else Message("The board shows one.")
    return Sentences(
        Plural(
            "One more jump gives %(count)s position.",
            "One more jump gives %(count)s positions.",
            step.found,
        ),
        step.ruled_out and Message("Weighing proves %(lost)s lost.", lost=step.ruled_out),
        step.kept < step.found - step.ruled_out
        and Message("Only the %(kept)s with their pegs closest together go on.", kept=step.kept),
        step.kept and shown,
    )
