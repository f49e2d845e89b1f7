"""Peg solitaire on a worksheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from webapp.drawings.pegs.geometry import Drawing, drawing
from webapp.drawings.pegs.shading import Shading, shading
from webapp.jobs import Question
from webapp.limits import PEG_EFFORTS, SHEET_SOLVING
from webapp.solver import Listing, Message, Plural, Sentences, Text, pegs
from webapp.solver.pegs import Jump, Problem, notation
from webapp.views.learn.course import Position, Quiz
from webapp.views.midend.wait import ask, wait_for
from webapp.views.pegs.lessons.positions import Marks
from webapp.views.pegs.screen import Screen, arrow_text
from webapp.views.registry import GRADE_TITLES
from webapp.views.sheets.tasks import Printed, Task, WorksheetRules

HOW_TO_PLAY = Message(
    "The bold, grey holes have pegs. A peg jumps along a line, over a neighbour and into the empty "
    "hole beyond, and the neighbour is taken off."
)
WRITE_JUMPS = Message("Write where each jump starts and lands.")
A_MOVE = Message("Jumps in a row by one peg are one move.")
LOST = Message("Puzzle %(number)s has no solution.")
UNDECIDED = Message(
    "Puzzle %(number)s is undecided: the search did not finish in time, "
    "and it may or may not have a solution."
)


@dataclass(frozen=True)
class Diagram:
    """A start, with the jumps that win it if they are known."""

    start: Problem
    jump_count: int
    jumps: Sequence[Jump] = ()
    fewest: int | None = None  # moves, if that is proved
    is_worked: bool = False
    colours: Sequence[str] = ()  # a letter for each hole
    shading: Shading | None = None

    @property
    def drawing(self) -> Drawing:
        return drawing(self.start.board)

    @property
    def description(self) -> Text:
        holes = Listing(self.start.board.names_of(sorted(self.start.pegs)))
        return Message("A board with pegs in %(holes)s.", holes=holes)

    @property
    def solution(self) -> Text:
        moves = pegs.as_moves(self.jumps)
        written = (" → ".join(self.start.board.names_of(move)) for move in moves)
        way = Plural(
            "One way, in %(count)s move: <strong>%(moves)s</strong>.",
            "One way, in %(count)s moves: <strong>%(moves)s</strong>.",
            len(moves),
            moves=", ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in written),
        )
        if self.fewest == len(moves):
            return Sentences(way, Message("No way is shorter."))
        fewest = Message("The fewest possible is %(moves)s.", moves=self.fewest)
        return Sentences(way, self.fewest and fewest)

    @property
    def working(self) -> list[Text]:
        line = Message("Peg %(start)s jumps %(over)s, into %(end)s.")
        named = map(self.start.board.names_of, self.jumps)
        return [line.filled(start=start, over=over, end=end) for start, over, end in named]


def _task(screen: Screen, exercise: Position[Screen] | Quiz | None, printed: Printed) -> Task:
    start = screen.game.start
    jump_count = len(start.pegs) - max(len(start.finish_holes), 1)
    diagram = Diagram(start, jump_count, is_worked=printed == "worked")
    if exercise:
        return _exercise(screen, exercise, diagram)
    query = pegs.Query(pegs.Game(start), "hint", PEG_EFFORTS[0])
    advice = wait_for(Question(pegs.advise, (query,), SHEET_SOLVING)).answer or pegs.Advice(query)
    task = Task(diagram, [HOW_TO_PLAY, WRITE_JUMPS], _goal(start), key_notes=[A_MOVE])
    if advice.start == "lost":
        return task._replace(warning=lambda number: LOST.filled(number=number))
    if not advice.route:
        return task._replace(warning=lambda n: UNDECIDED.filled(number=n), is_undecided=True)
    par = pegs.par_of(start)
    fewest = par.moves if par and par.proved else advice.fewest
    diagram = replace(diagram, jumps=advice.route.jumps, fewest=fewest)
    return task._replace(view=diagram, grade=GRADE_TITLES[pegs.difficulty_of(start)])


def _exercise(screen: Screen, exercise: Position[Screen] | Quiz, diagram: Diagram) -> Task:
    board, jumps, shown = screen.board, tuple[Jump, ...](), exercise.marks
    if isinstance(exercise, Position):
        jumps = notation.read_jumps(board, ",".join(each["jump"] for each in exercise.solution))
        shown = shown or exercise.judge(screen, ask).marks
    marks = shown if isinstance(shown, Marks) else Marks()
    block = shading(board, marks.purge) if marks.purge else None
    finish = diagram.start.finish_name
    notes = Sentences(
        block and block.block and Message("The block is shaded."),
        block and block.catalyst and Message("Diamonds mark its catalyst."),
        marks.pointed and Message("Start with %(jump)s.", jump=arrow_text(board, marks.pointed)),
        marks.colours and Message("Each hole has the letter of its colour."),
        finish and Message("The ring is round hole %(hole)s.", hole=finish),
    )
    diagram = replace(
        diagram, jumps=jumps, jump_count=len(jumps), colours=marks.colours, shading=block
    )
    if not jumps:
        return Task(diagram, [HOW_TO_PLAY], notes)
    return Task(diagram, [HOW_TO_PLAY, WRITE_JUMPS], notes, key_notes=[A_MOVE])


def _goal(start: Problem) -> Text:
    if start.ends_in_pattern:
        return Message("Leave pegs in just the holes with a double ring.")
    if name := start.finish_name:
        return Message("Leave one peg, in hole %(hole)s.", hole=name)
    return Message("Leave one peg, anywhere.")


RULES = WorksheetRules(_task)
