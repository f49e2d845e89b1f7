"""The lessons on purges. They name only positions and blocks: the solver finds the jumps."""

from collections import UserList
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from propcache import cached_property

from webapp.jobs import Question
from webapp.limits import MOVE
from webapp.solver import Message, Text, pegs
from webapp.solver.pegs import Problem, Stage, notation, plans, starts
from webapp.views.learn.course import Lesson, Position, Quiz, on_paper
from webapp.views.midend.wait import Ask
from webapp.views.pegs.lessons.stages import Aid, by_stages, missing_catalyst
from webapp.views.pegs.screen import Screen, arrow_text

Exercise = Position[Screen] | Quiz

CENTRAL_GAME = starts.CENTRAL_GAME
ENGLISH = CENTRAL_GAME.board
FOLLOW = Message("Follow the arrows.")
CLEAR = Message("Clear the block, and change nothing else.")
THREE_HOLES = Message("This catalyst has three holes.")
ON_A_FULL_BOARD = Message("Now the same on a full board.")
SOLVED = Message("<strong>Solved!</strong> One jump and five purges: L, 6, 6, 6, L.")


class Deferred(UserList[Exercise]):
    """Exercises that are made when first wanted, so that their searches delay no start-up."""

    def __init__(self, make: Callable[[], list[Exercise]]) -> None:
        self._make = make

    @cached_property
    def data(self) -> list[Exercise]:  # type: ignore[override]
        return self._make()


def _holes(names: str) -> pegs.Pegs:
    return notation.read_holes(ENGLISH, names)


def _purge(
    block: str, catalyst: str, others: pegs.Pegs, task: Text, aid: Aid = "shading"
) -> Exercise:
    start, holes = Problem(ENGLISH, others | _holes(block)), _holes(f"{block} {catalyst}")
    fitting = [each for each in plans.purges_in(start) if each.holes == holes]
    return on_paper(CLEAR, by_stages(start, fitting[:1], task, aid))


def _all_but(name: str) -> pegs.Pegs:
    return frozenset(ENGLISH.holes) - _holes(name)


def _drill(name: str, seed: int, ask: Ask) -> Exercise:
    purge: Stage = ask(Question(pegs.purge_drill, (name, seed), MOVE))
    return by_stages(Problem(ENGLISH, purge.before), [purge], CLEAR)


def _threes() -> list[Exercise]:
    line = Problem(ENGLISH, _holes("d1 d2 d3"))
    return [
        _purge("c4 d4 e4", "c3 c5", _holes("c3"), FOLLOW, "arrows"),
        missing_catalyst(line, Message("Where could the catalyst’s peg stand?")),
        _purge("e3 e4 e5", "d5 f5", _holes("d5 c5 d2 f4"), CLEAR),
        _purge("c4 c5 c6", "b4 d4", _all_but("d4"), ON_A_FULL_BOARD),
    ]


def _sixes() -> list[Exercise]:
    return [
        _purge("c1 d1 e1 c2 d2 e2", "e3 e4", _holes("e3"), FOLLOW, "arrows"),
        _purge("a3 b3 a4 b4 a5 b5", "c5 d5", _holes("c5 c4"), CLEAR),
        _purge("c6 d6 e6 c7 d7 e7", "b5 c5 d5", _holes("b5 c5"), THREE_HOLES),
        _purge("f3 g3 f4 g4 f5 g5", "d3 e3", _all_but("d3"), ON_A_FULL_BOARD),
    ]


def _ells() -> list[Exercise]:
    return [
        _purge("d5 e5 f5 g5 g4 g3", "e4 e6", _holes("e6"), FOLLOW, "arrows"),
        _purge("c4 c3 c2 c1 d1 e1", "b3 d3", _holes("d3 e3"), CLEAR),
        _purge("c3 d3 e3 f3 c4 c5", "d2 d4 b3", _holes("d4"), THREE_HOLES),
        _purge("d3 c3 b3 a3 a4 a5", "c2 c4", _all_but("c4"), ON_A_FULL_BOARD),
    ]


@cache
def _central_plan() -> list[Stage]:
    return pegs.purges(CENTRAL_GAME) or []


@cache
def _central_variants() -> list[Stage]:
    """Return the plan's stages with every catalyst that serves, turned and mirrored every way."""
    plan = _central_plan()
    variants = [
        purge
        for stage in plan
        for purge in plans.purges_in(replace(CENTRAL_GAME, pegs=stage.before))
        if purge.block == stage.block
    ]
    return [each.image(symmetry) for symmetry in ENGLISH.symmetries for each in plan + variants]


def _central_game() -> list[Exercise]:
    plan = _central_plan()
    ending = replace(CENTRAL_GAME, pegs=plan[-2].before)
    jump = arrow_text(ENGLISH, plan[0].jumps[0])
    return [
        on_paper(
            Message("Write the opening: %(jump)s, and then an L.", jump=jump),
            by_stages(CENTRAL_GAME, plan[:2], Message("The opening: a jump, and an L.")),
        ),
        on_paper(
            Message("Write the ending: clear the 6, and then an L, to finish in the ring."),
            by_stages(ending, plan[-2:], Message("The ending: the last 6, and an L."), done=SOLVED),
        ),
        on_paper(
            Message("Write all six stages, starting %(jump)s.", jump=jump),
            by_stages(CENTRAL_GAME, plan, Message("Now all six stages."), done=SOLVED),
        ),
        on_paper(
            Message(
                "Cover your other answers, and write the game from memory, starting %(jump)s.",
                jump=jump,
            ),
            by_stages(
                CENTRAL_GAME,
                plan,
                Message("Once more, from memory."),
                "none",
                others=_central_variants(),
                done=SOLVED,
            ),
        ),
    ]


def _from_another_side(seed: int, ask: Ask) -> Exercise:
    """Ask for the central game from memory, with a first jump that turns or mirrors the plan."""
    opening = _central_plan()[0]
    turns = [each for each in ENGLISH.symmetries if opening.image(each).jumps != opening.jumps]
    plan = [stage.image(turns[seed % len(turns)]) for stage in _central_plan()]
    task = Message("From memory, starting %(jump)s.", jump=arrow_text(ENGLISH, plan[0].jumps[0]))
    others = [each for each in _central_variants() if each.block]
    return by_stages(CENTRAL_GAME, plan, task, "none", others=others, done=SOLVED)


LESSONS: list[Lesson[Screen]] = [
    Lesson(
        "3-purge",
        Message("The 3-purge"),
        Message(
            "A <strong>purge</strong> clears a block and leaves all else as it was. Three in a "
            "line need a <strong>catalyst</strong> across one end: a peg on one side, an empty "
            "hole on the other."
        ),
        Deferred(_threes),
        partial(_drill, "3-purge"),
    ),
    Lesson(
        "6-purge",
        Message("The 6-purge"),
        Message(
            "The <strong>6-purge</strong> clears a 2 by 3 block, such as an arm of the board. "
            "Save the peg farthest from the catalyst: it makes the last two jumps, round the "
            "corner and out."
        ),
        Deferred(_sixes),
        partial(_drill, "6-purge"),
    ),
    Lesson(
        "l-purge",
        Message("The L-purge"),
        Message(
            "The <strong>L-purge</strong> clears six pegs round a corner. The catalyst’s peg jumps "
            "out across the long arm, four jumps fold the L into that gap, and the peg jumps back."
        ),
        Deferred(_ells),
        partial(_drill, "L-purge"),
    ),
    Lesson(
        "central-game",
        Message("The central game from memory"),
        Message(
            "Nobody remembers 31 jumps, so remember <strong>a jump, L, 6, 6, 6, L</strong>. The "
            "first L starts on the arm that you jumped from, the 6s go round the other arms, and "
            "an L is left."
        ),
        Deferred(_central_game),
        _from_another_side,
        drills=1,
    ),
]
