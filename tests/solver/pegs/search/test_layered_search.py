"""The fast searches against the obvious one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.pegs import jumps_of, obviously, played, problems, start, wins
from webapp.solver import OutOfBudget, pegs
from webapp.solver.budget import UNLIMITED
from webapp.solver.pegs import answers
from webapp.solver.pegs.search import bitboards, dispatch
from webapp.solver.pegs.search import layered_search as layers
from webapp.solver.pegs.search.dispatch import GLANCE, Verdict
from webapp.solver.pegs.search.result_cache import covering
from webapp.solver.pegs.search.results import Plan
from webapp.solver.pegs.starts import patterns
from webapp.solver.steps import answer

WIDE = 10**9


def layered_search(problem, plan):
    return answer(layers.layered_search(problem, plan, UNLIMITED))


@settings(max_examples=120)
@given(problems())
def test_every_answer_matches_the_obvious_search(problem):
    solutions, fewest = obviously(problem)
    assert pegs.winnable(problem) == bool(solutions)
    line = pegs.solve(problem)
    assert wins(problem, line) if solutions else line is None
    assert set(pegs.winning_jumps(problem)) == {
        jump for jump in problem.legal_jumps() if obviously(problem.after(jump))[0]
    }
    assert (pegs.count_solutions(problem), pegs.fewest_moves(problem)) == (solutions, fewest)
    if moves := pegs.shortest(problem):
        assert wins(problem, jumps_of(problem.board, moves))
        assert len(moves) - (moves[0][0] == problem.moving) == fewest


@settings(max_examples=25)
@given(problems(most_pegs=12))
def test_pagodas_drop_nothing_that_can_be_won(problem):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(layers, "WORTH_A_PAGODA", 1)
        patch.setattr(bitboards, "BATCH", 7)
        patch.setattr(bitboards, "LONGEST_SORT", 64)
        result = layered_search(problem, Plan(WIDE, "pagodas"))
    assert result.complete
    assert (result.outlook(problem) if result.layers else (0, None)) == obviously(problem)


def test_pagodas_do_drop_positions():
    steps = list(
        layers.layered_search(start("diamond41", "e1", "e3"), Plan(WIDE, "pagodas"), UNLIMITED)
    )
    assert steps[-1].kept == 0
    assert max(step.kept for step in steps) < 5000


@given(problems(), st.integers(1, 8), st.booleans())
def test_a_narrow_search_claims_no_more_than_it_knows(problem, width, all_or_nothing):
    result = layered_search(problem, Plan(width, all_or_nothing=all_or_nothing))
    solutions, fewest = obviously(problem)
    if result.complete:
        assert (result.outlook(problem) if result.layers else (0, None)) == (solutions, fewest)
    elif result.layers:
        assert not all_or_nothing
        assert wins(problem, result.line(problem))
        assert result.outlook(problem).moves >= fewest


def test_counts_outgrow_64_bits_intact():
    below = layered_search(start("star", 2, 2), Plan(WIDE))
    huge = below.layers[1]._replace(solutions=below.layers[1].solutions * 2**55)
    for count in range(2, 13):
        huge = layers._retrograde(below.goal, below.layers[count].positions, huge, UNLIMITED)
    assert huge.solutions.tolist() == [4_744 * 2**55]


def test_a_beam_that_finds_nothing_is_undecided_and_not_lost(monkeypatch):
    problem = start("diamond41", "d2")
    assert answer(dispatch.decide(problem, GLANCE, UNLIMITED)) == Verdict.UNDECIDED
    monkeypatch.setattr(answers, "UTMOST", GLANCE)
    for question in (pegs.solve, pegs.shortest, pegs.count_solutions, pegs.winning_jumps):
        with pytest.raises(OutOfBudget, match="ran out of room") as stop:
            question(problem)
        assert stop.value.limit == "memory"


def test_a_solution_is_not_passed_off_as_the_shortest(monkeypatch):
    monkeypatch.setattr(answers, "UTMOST", GLANCE)
    problem = start("french", "c1")
    assert pegs.solve(problem)
    with pytest.raises(OutOfBudget):
        pegs.shortest(problem)


def test_missing_from_the_central_games_result_is_lost_only_if_reached_from_it():
    central = start("english", "d4", "d4")
    pegs.count_solutions(central)
    result = covering(central)
    lost = played(central, "d2-d4,d5-d3,b4-d4,d3-d5").position
    assert (result.covers(lost), result.holds(lost)) == (True, False)
    pyramid = patterns(central.board)["pyramid"]  # which also ends in d4
    for other_start in (start("english", "d1", "d4"), pyramid):
        assert not result.holds(other_start)
        assert not result.covers(other_start)
    assert pegs.count_solutions(pyramid) > 0
