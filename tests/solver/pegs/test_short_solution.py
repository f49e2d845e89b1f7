"""The beam that looks for few moves, and the answers that rest on it."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.pegs import forget, jumps_of, obviously, played, problems, start, wins
from webapp.limits import PEG_EFFORTS, Effort
from webapp.solver import Budget, OutOfBudget, pegs
from webapp.solver.pegs import answers
from webapp.solver.pegs.challenges import built_backwards
from webapp.solver.pegs.rules import as_moves
from webapp.solver.pegs.search import move_beam
from webapp.solver.pegs.search.bitboards import as_positions, bits_of
from webapp.solver.pegs.search.dispatch import GLANCE, best_result
from webapp.solver.pegs.search.goals import goal_of
from webapp.solver.pegs.search.layered_search import layered_search
from webapp.solver.pegs.search.results import Plan
from webapp.solver.steps import answer

FRENCH = start("french", "c1")


def beam_search(problem, width, weight):
    return answer(layered_search(problem, Plan(width, weight=weight), Budget()))


def moves_in(problem, line):
    """Having checked that it wins."""
    jumps = jumps_of(problem.board, line)
    assert wins(problem, jumps)
    assert as_moves(jumps) == line
    return len(line)


@settings(max_examples=60)
@given(problems())
def test_on_small_problems_it_is_as_short_as_the_shortest(problem):
    line = pegs.short_solution(problem)
    assert line == pegs.shortest(problem)
    assert (line is None) == (obviously(problem)[0] == 0)


@given(problems(), st.sampled_from([1, 3, 10, 10**6]), st.sampled_from([1, 30, 50]))
def test_a_beam_wins_in_no_fewer_moves_than_the_fewest_and_proves_nothing(problem, width, weight):
    problem = replace(problem, moving=None)
    solutions, fewest = obviously(problem)
    result = beam_search(problem, width, weight)
    assert not result.complete or not goal_of(problem).finishes
    if width == 10**6:
        assert (result.outlook(problem) if result.layers else (0, None)) == (solutions, fewest)
    elif result.layers:
        assert moves_in(problem, as_moves(result.line(problem))) == result.outlook(problem).moves
        assert result.outlook(problem).moves >= fewest


@pytest.mark.parametrize("board", ["english", "french", "diamond41"])
@pytest.mark.parametrize("seed", range(3))
def test_the_beam_keeps_the_positions_that_the_obvious_ranking_keeps(board, seed, monkeypatch):
    monkeypatch.setattr(move_beam, "BATCH", 2)  # so that a layer is cut down on the way
    problem, width, weight = built_backwards(pegs.board(board), 11, Random(seed)), 6, 30
    problem = replace(problem, finish=None) if seed else problem
    goal, tips = goal_of(problem), set(problem.board.tips)

    def canonical(each):
        turns = goal.symmetries.tolist()
        turn = min(turns, key=lambda turn: bits_of(turn[hole] for hole in each.pegs))
        holes = {turn[hole] for hole in each.pegs}
        return replace(each, pegs=holes, moving=None if each.moving is None else turn[each.moving])

    def rank(each, moves):
        spread = goal.spread(as_positions(each.pegs))[0]
        return spread + weight * (moves + len(each.pegs & tips - {each.moving}))

    reached = {canonical(problem): 0}
    layers = move_beam.beams(goal, goal.root(problem), width, weight, None, Budget())
    for _ in range(len(problem.pegs) - 1):
        children = [
            (canonical(each.after(jump)), moves + each.cost(jump))
            for each, moves in reached.items()
            for jump in each.legal_jumps()
        ]
        ranked = sorted((rank(*child), bits_of(child[0].pegs)) for child in children)
        kept = list(dict.fromkeys(position for _, position in ranked))[:width]
        assert next(layers)[0].tolist() == sorted(kept)
        fewest = {at: min(n for each, n in children if bits_of(each.pegs) == at) for at in kept}
        reached = {each: n for each, n in children if fewest.get(bits_of(each.pegs)) == n}


def test_the_english_corner_in_16_moves():
    problem = start("english", "c1", "c1")
    assert moves_in(problem, pegs.short_solution(problem)) == 16


def test_each_result_reported_is_shorter_than_the_last_and_the_french_board_takes_20():
    found = []
    best = answer(best_result(FRENCH, PEG_EFFORTS[0], Budget(), found.append))
    lengths = [moves_in(FRENCH, as_moves(each.line(FRENCH))) for each in found]
    assert lengths == sorted(set(lengths), reverse=True)
    assert lengths[0] > lengths[-1] == 20
    assert best is found[-1]
    assert not best.complete


def test_the_answer_is_the_same_whatever_was_asked_before(monkeypatch):
    monkeypatch.setattr(answers, "PEG_EFFORTS", (Effort(2, 0), Effort(3, 0)))
    game = played(FRENCH, "e1-c1,d3-d1,b2-d2,c4-c2,a3-c3,d1-d3-b3")
    forget()
    afresh = pegs.short_solution(game.position)
    forget()
    pegs.short_solution(game.positions[-2])
    pegs.short_solution(game.position, longer=True)
    assert pegs.short_solution(game.position) == afresh


def test_a_budget_that_runs_out_after_a_first_solution_gives_the_best_so_far():
    forget()
    first = pegs.solve(FRENCH)
    assert pegs.short_solution(FRENCH, Budget(seconds=0)) == as_moves(first)


@pytest.mark.parametrize("problem", [start("french", "d4"), start("triangle15", 4, 4)])
def test_none_if_it_is_proved_impossible(problem):
    assert pegs.short_solution(problem) is None


def test_running_out_of_time_or_room_is_not_taken_for_impossible(monkeypatch):
    undecided = start("wiegleb", "e1", "e1")
    with pytest.raises(OutOfBudget) as stop:
        pegs.short_solution(undecided, Budget(seconds=0.05))
    assert stop.value.limit == "time"
    monkeypatch.setattr(answers, "PEG_EFFORTS", (GLANCE,))
    monkeypatch.setattr(answers, "UTMOST", GLANCE)
    with pytest.raises(OutOfBudget) as stop:
        pegs.short_solution(undecided)
    assert stop.value.limit == "memory"
