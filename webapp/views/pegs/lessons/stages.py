"""Exercises in which purges are played, and the reasons why a jump in one is wrong."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from webapp.solver import Message, Sentences, Text
from webapp.solver.pegs import STAGE_TITLES, Game, Hole, Jump, Problem, Stage, plans
from webapp.views.learn.course import Position, Quiz, Verdict
from webapp.views.midend.wait import Ask
from webapp.views.pegs.lessons.positions import Marks, address_of_start, forms
from webapp.views.pegs.lessons.quizzes import RIGHT, by_tapping
from webapp.views.pegs.plan import words
from webapp.views.pegs.screen import Screen, arrow_text

Aid = Literal["arrows", "shading", "none"]

PURGED = Sentences(Message("<strong>Purged!</strong>"), words.RESTORED)


def by_stages(
    start: Problem,
    plan: Sequence[Stage],
    task: Text,
    aid: Aid = "shading",
    *,
    others: Sequence[Stage] = (),
    done: Text = PURGED,
) -> Position[Screen]:
    """Ask for a plan's stages, or for `others` in their stead. Any order of jumps will do."""
    board, pegs_left = start.board, len(plan[-1].after)

    def stage_at(position: Problem) -> Stage | None:
        """Return what is left of the stage that a position begins or is in."""
        rests = (plans.rest_of([stage], position) for stage in (*plan, *others))
        return next((rest[0] for rest in rests if rest), None)

    def is_done(position: Problem) -> bool:
        pegs = position.pegs
        return len(pegs) == pegs_left and any(pegs == each.after for each in (*plan, *others))

    def judge(screen: Screen, ask: Ask) -> Verdict:
        game, stage = screen.game, plan[0]
        for made, position in enumerate(game.positions):
            if is_done(position):
                return Verdict("done", done, Marks(purge=stage))
            if not (following := stage_at(position)):
                return _astray(game.at_jump(made), stage)
            stage = following
        number = sum(len(each.after) >= len(stage.after) for each in plan)
        place = len(plan) > 1 and words.stage_of(number, len(plan))
        if aid == "none":
            return Verdict("going", Sentences(place, _progress(stage)))
        if aid == "shading":
            text = Sentences(place, words.sentence(stage, board))
            return Verdict("going", text, Marks(purge=stage))
        jump = stage.jumps[0]
        return Verdict("going", _narrated(stage, jump, game), Marks(purge=stage, pointed=jump))

    def mistake() -> Sequence[Jump]:
        jumps = plans.jumps_of(plan)
        for made, position in enumerate(Game(start, (*jumps,)).positions[:-1]):
            for jump in position.legal_jumps():
                if not (stage_at(after := position.after(jump)) or is_done(after)):
                    return [*jumps[:made], jump]
        return ()

    solution = forms(board, plans.jumps_of(plan))
    return Position(address_of_start(start), task, judge, solution, forms(board, mistake()))


def missing_catalyst(position: Problem, task: Text) -> Quiz:
    """Ask where one more peg would let all the position's pegs be purged."""
    board, block = position.board, position.pegs

    def verdict(hole: Hole) -> Verdict:
        name = board.names[hole]
        if hole in block:
            return Verdict(
                "wrong", Message("Hole %(hole)s is in the block. Tap outside it.", hole=name)
            )
        for purge in plans.purges_in(replace(position, pegs=block | {hole})):
            if purge.block == block:
                across = Message(
                    "That peg can jump across the end of the line, %(jump)s, and later come back.",
                    jump=arrow_text(board, purge.jumps[0]),
                )
                marks = Marks(added=hole, purge=purge)
                return Verdict("done", Sentences(RIGHT, across), marks)
        no = Message(
            "<strong>Not hole %(hole)s.</strong> The peg must be able to jump across one end of "
            "the line, into an empty hole.",
            hole=name,
        )
        return Verdict("wrong", no, Marks(added=hole))

    shaded = Stage("3-purge", (), block, block)
    return replace(by_tapping(position, task, verdict), marks=Marks(purge=shaded))


def _progress(stage: Stage) -> Text:
    if len(stage.jumps) < len(stage.block):
        return Message("Carry on with this purge.")
    return Message("What comes now?")


def _narrated(stage: Stage, jump: Jump, game: Game) -> Text:
    """Say what a jump is for."""
    if len(stage.jumps) == 1:
        text = Message("Last, <strong>%(jump)s</strong> puts the catalyst back as it was.")
    elif jump.start in stage.catalyst and not game.jumps:
        text = Message("The catalyst’s peg jumps out, <strong>%(jump)s</strong>, and opens a gap.")
    elif not game.jumps:
        text = Message("Borrow the catalyst’s empty hole: <strong>%(jump)s</strong> opens a gap.")
    elif jump.start in stage.catalyst:
        text = Message("The peg in the catalyst jumps back, <strong>%(jump)s</strong>.")
    elif jump.end in stage.catalyst:
        text = Message("Now <strong>%(jump)s</strong> lands in the catalyst.")
    elif jump.end == stage.jumps[1].start:
        text = Message("Bring the far peg to the corner: <strong>%(jump)s</strong>.")
    elif jump.start == game.position.moving:
        text = Message("The same peg turns the corner: <strong>%(jump)s</strong>.")
    elif len(game.jumps) > 1:
        text = Message("That left a new gap. Fill it with <strong>%(jump)s</strong>.")
    else:
        text = Message("A peg of the block fills the gap: <strong>%(jump)s</strong>.")
    return text.filled(jump=arrow_text(game.start.board, jump))


def _astray(game: Game, stage: Stage) -> Verdict:
    """Say why a game's last jump is no part of the stage that was due."""
    board, jump = game.start.board, game.jumps[-1]
    blanks = {"jump": arrow_text(board, jump), "purge": STAGE_TITLES[stage.name]}
    if not stage.block:
        why = Message("<strong>%(jump)s is not in the plan.</strong>", **blanks)
        return Verdict("wrong", Sentences(why, words.sentence(stage, board)))
    if outside := frozenset(jump) - stage.holes:
        why = Message(
            "<strong>%(jump)s is not part of this %(purge)s:</strong> it disturbs %(holes)s.",
            holes=words.listed(board, outside),
            **blanks,
        )
        advice = Message("Keep to the shaded block and its catalyst.")
    else:
        why = Message("<strong>After %(jump)s the %(purge)s cannot be finished.</strong>", **blanks)
        advice = Message("Move peg %(peg)s first.", peg=board.names[stage.jumps[0].start])
        if stage.jumps[0].start == jump.start:
            advice = Message("That peg has a better jump.")
    return Verdict("wrong", Sentences(why, advice), Marks(outside, purge=stage))
