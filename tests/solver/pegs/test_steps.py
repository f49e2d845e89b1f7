from itertools import pairwise

from hypothesis import given

from tests.support.pegs import obviously, problems, start
from webapp.solver import pegs
from webapp.solver.pegs import steps as deepening
from webapp.solver.pegs.rules import as_moves

REFERENCE_LINE = [[8, 2], [12, 5], [11, 9], [4, 10, 8], [1, 9], [0, 5, 7], [8, 10, 4, 2]]


def moves_in(jumps, moving):
    return sum(before[2] != jump[0] for before, jump in pairwise([(None, None, moving), *jumps]))


def test_from_hole_2_limit_6_fails_and_limit_7_gives_the_reference_line():
    problem = start("star", 2, finish=2)
    steps = list(pegs.search(problem))
    rounds = (deepening.LimitSet, deepening.LimitFailed, deepening.Found)
    assert [(type(s).__name__, s.line.limit) for s in steps if isinstance(s, rounds)] == [
        ("LimitSet", 6),
        ("LimitFailed", 6),
        ("LimitSet", 7),
        ("Found", 7),
    ]
    assert as_moves(steps[-1].line.jumps) == pegs.shortest(problem) == REFERENCE_LINE


def test_each_cut_names_the_tips_that_caused_it():
    cuts = [s.line for s in pegs.search(start("star", 2, 2)) if isinstance(s, deepening.Cut)]
    assert cuts
    for line in cuts:
        tips = (line.position.pegs & {0, 1, 4, 8, 11, 12}) - {line.jumps[-1].end}
        assert line.waiting_tips == tips
        assert moves_in(line.jumps, None) + len(tips) > line.limit


def test_each_try_is_taken_back_unless_it_wins():
    path = []
    for step in pegs.search(start("star", 0, 0)):
        if isinstance(step, deepening.Tried):
            path.append(step.line.jumps[-1])
            assert list(step.line.jumps) == path
        elif isinstance(step, deepening.Backtracked):
            assert path.pop() == step.jump
    assert path == list(step.line.jumps)


@given(problems(boards=["star", "hoppers", "triangle15"], most_pegs=7))
def test_it_agrees_with_the_obvious_search_and_the_fast_one(problem):
    (result,) = [step for step in pegs.search(problem) if step.emphasis == "result"]
    solutions, fewest = obviously(problem)
    if solutions:
        assert list(result.solution.jumps) == pegs.solve(problem)
        assert result.solution.moves == result.line.limit == fewest
    else:
        assert isinstance(result, deepening.Impossible)
