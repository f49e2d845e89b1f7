"""The lessons: their words, their positions and their drills."""

from dataclasses import replace

from webapp.jobs import Question
from webapp.limits import MOVE
from webapp.solver import Message, Text, pegs
from webapp.solver.pegs import Hole, Problem, colourings, endgame
from webapp.views.learn.course import Lesson, Position, Quiz, on_paper
from webapp.views.midend.wait import Ask
from webapp.views.pegs.lessons import purges, quizzes
from webapp.views.pegs.lessons.positions import holes_text, in_fewest_moves, to_win
from webapp.views.pegs.screen import Screen, arrow_text

LEAVE_ONE = Message("Leave one peg, anywhere.")
STRAND_NONE = Message("Leave one peg, and strand none on the way.")
CLEAR_THE_TIPS = Message("Get the pegs out of the tips, and leave one.")


def _triangle(*holes: Hole, finish: Hole | None = None) -> Problem:
    return Problem(pegs.board("triangle15"), frozenset(holes), finish)


def _star(*holes: Hole) -> Problem:
    return Problem(pegs.board("star"), frozenset(holes))


def _drawn(kind: str, seed: int, ask: Ask) -> Problem:
    start: Problem = ask(Question(pegs.drill, (kind, seed), MOVE))
    return start


def _backwards(start: Problem, task: Text) -> Position[Screen]:
    """Ask for a win in a position whose wins all end with the same jump."""
    (last,) = {line[-1] for line in endgame(start).wins}
    advice = Message(
        "Aim for pegs in %(holes)s, and then %(jump)s.",
        holes=holes_text(start.board, last[:2]),
        jump=arrow_text(start.board, last),
    )
    return to_win(start, task, advice=advice)


def _count_colours(game: pegs.Game) -> Text:
    if game.won:
        return Message("The last peg is on the colour that was the odd one out all along.")
    return quizzes.colour_counts(game.position)


def _colour_drill(seed: int, ask: Ask) -> Quiz:
    """Draw a position that can be won. Spoil one in four, by taking a peg off its last colour."""
    start = _drawn("colours", seed, ask)
    if seed % 4 == 0:
        colouring = colourings(start.board)[0]
        spare = min(start.pegs & colouring.finishes(start))
        start = replace(start, pegs=start.pegs - {spare})
    return quizzes.last_colour(start)


_COUNTED = _triangle(3, 6, 8, 12, 13)

COURSE: list[Lesson[Screen]] = [
    Lesson(
        "jumps",
        Message("Jumps"),
        Message(
            "A peg jumps along a line, over its neighbour, into the empty hole behind. "
            "The neighbour comes off. You win when just one peg is left."
        ),
        [
            on_paper(
                Message("Leave one peg, by jumping with peg 3."),
                to_win(_triangle(3, 4), Message("Tap peg 3, and then hole 5.")),
            ),
            to_win(_triangle(4, 8, finish=1), Message("A ring marks where the last peg must end.")),
            to_win(_triangle(3, 7, 8), Message("Leave one peg, anywhere. It takes two jumps.")),
        ],
        lambda seed, ask: to_win(_drawn("jumps", seed, ask), LEAVE_ONE),
    ),
    Lesson(
        "moves",
        Message("Moves"),
        Message(
            "A peg that has just landed may jump again. However many jumps it makes in a row, "
            "they count as one <strong>move</strong>. The fewer moves, the better the win."
        ),
        [
            in_fewest_moves(_triangle(4, 6, 7)),
            in_fewest_moves(_triangle(5, 9, 11, 13)),
            in_fewest_moves(_triangle(6, 7, 8, 13)),
        ],
        lambda seed, ask: in_fewest_moves(_drawn("moves", seed, ask)),
    ),
    Lesson(
        "stranded",
        Message("Stranded pegs"),
        Message(
            "A peg is <strong>stranded</strong> when it can never again jump or be jumped over. "
            "Then the game is lost. So before each jump, ask how the pegs that it leaves "
            "behind will be reached."
        ),
        [
            quizzes.stranded_peg(_triangle(0, 1, 6, 9)),
            to_win(_triangle(6, 8, 9, 12), Message("Leave one peg. Do not forget peg 6.")),
            to_win(_triangle(4, 7, 8, 9), STRAND_NONE),
        ],
        lambda seed, ask: to_win(_drawn("stranded", seed, ask), STRAND_NONE),
    ),
    Lesson(
        "tips",
        Message("The star’s tips"),
        Message(
            "No jump passes over a <strong>tip</strong> of the star, so a peg there has to jump "
            "out by itself. For that it needs a neighbour. Do not use up the pegs beside a tip "
            "too soon."
        ),
        [
            quizzes.peg_in_a_tip(_star(2, 4, 6, 7, 9)),
            to_win(_star(4, 6, 9, 12), Message("Leave one peg. Peg 12 has just one neighbour.")),
            to_win(_star(0, 1, 2, 4), CLEAR_THE_TIPS),
        ],
        lambda seed, ask: to_win(_drawn("tips", seed, ask), CLEAR_THE_TIPS),
    ),
    Lesson(
        "backwards",
        Message("Working back"),
        Message(
            "When the last peg must end in the ring, think from the end. The last jump needs two "
            "pegs in line with the ring. Choose those two holes first, and then ask how pegs can "
            "get there."
        ),
        [
            quizzes.missing_peg(
                _triangle(4, finish=7), Message("Where must a second peg stand, for the last jump?")
            ),
            on_paper(
                Message("From where can a third peg jump into hole 2, and on into the ring?"),
                quizzes.missing_peg(
                    _triangle(4, 5, finish=7),
                    Message("A step back: from where can a third peg jump into hole 2?"),
                ),
            ),
            _backwards(
                _triangle(4, 8, 9, 12, finish=7),
                Message("Get pegs into 4, 5 and 9 again, and finish in the ring."),
            ),
        ],
        lambda seed, ask: _backwards(
            _drawn("backwards", seed, ask), Message("Plan the last jump, and finish in the ring.")
        ),
    ),
    Lesson(
        "colours",
        Message("Impossible finishes"),
        Message(
            "Count the pegs on each colour. A jump changes all three counts by one, so a count "
            "that alone is odd, or alone is even, stays the <strong>odd one out</strong>. "
            "The last peg must end there."
        ),
        [
            on_paper(
                Message("Leave one peg, and check that its colour was the odd one out."),
                to_win(
                    _COUNTED,
                    Message("Leave one peg, and watch the three counts."),
                    comment=_count_colours,
                    marks=quizzes.painted(_COUNTED),
                ),
                quizzes.colour_counts(_COUNTED),
            ),
            quizzes.last_colour(_triangle(4, 5, 8, 9, 11)),
            quizzes.last_colour(
                _triangle(3, 4, 5), Message("And where no count is the odd one out?")
            ),
            quizzes.last_colour(
                _triangle(*range(1, 15)), Message("A whole game: on which colour must it end?")
            ),
        ],
        _colour_drill,
    ),
    *purges.LESSONS,
]
