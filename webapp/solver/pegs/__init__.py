"""Peg solitaire. Holes are numbered from 0 in reading order.

`__all__` is promised to outside programs. The other names are for the web application.
"""

from webapp.solver.pegs import boards, notation, obstacles, pairs, plans, starts, steps
from webapp.solver.pegs.advice import TINY_BOARD, Advice, Query, Route, Topic, advise
from webapp.solver.pegs.answers import (
    count_solutions,
    fewest_moves,
    short_solution,
    shortest,
    solve,
    winnable,
    winning_jumps,
)
from webapp.solver.pegs.boards import (
    BOARDS,
    GALLERY,
    LATTICES,
    Board,
    Cell,
    Hole,
    Jump,
    board,
    board_from,
)
from webapp.solver.pegs.challenges import DIFFICULTIES, challenge, difficulty_of
from webapp.solver.pegs.classes import possible_finishes, possible_last_holes
from webapp.solver.pegs.colours import colourings
from webapp.solver.pegs.drills import drill, purge_drill
from webapp.solver.pegs.endgames import endgame
from webapp.solver.pegs.lab import METHODS, OWN_METHOD, check_bound, check_search
from webapp.solver.pegs.lab.space import BOUND, Space
from webapp.solver.pegs.losses import Loss, find_loss, winnable_positions
from webapp.solver.pegs.notation.diagrams import draw
from webapp.solver.pegs.notation.marks import Marks
from webapp.solver.pegs.notation.numberings import Numbering, numberings
from webapp.solver.pegs.notation.reader import Fixed, Reading, readings
from webapp.solver.pegs.obstacles import obvious_obstacle, why_lost
from webapp.solver.pegs.par import Par, par_of
from webapp.solver.pegs.plans import Stage, Stages, purges
from webapp.solver.pegs.plans.kinds import STAGE_TITLES
from webapp.solver.pegs.rules import Finish, Game, Pegs, Problem, as_moves
from webapp.solver.pegs.search import layered_search
from webapp.solver.pegs.search.bitboards import holes_in
from webapp.solver.pegs.search.dispatch import BRIEF, best_result, is_small
from webapp.solver.pegs.settings import (
    ANYWHERE,
    CHOOSING,
    SETTINGS,
    read_game,
    write_finish,
    write_game,
    write_start,
)
from webapp.solver.pegs.steps import search, suits_deepening, watch

__all__ = [
    "Board",
    "Jump",
    "Problem",
    "Stage",
    "board",
    "board_from",
    "challenge",
    "check_bound",
    "check_search",
    "count_solutions",
    "fewest_moves",
    "purges",
    "search",
    "short_solution",
    "shortest",
    "solve",
    "winnable",
    "winning_jumps",
]
