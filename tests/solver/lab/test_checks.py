"""Students' functions, called in this process, and what their checks let a run claim."""

import copy
import runpy
from functools import cache
from heapq import heappop, heappush
from itertools import count
from math import inf

import numpy as np
import pytest

from tests.support.installation import PROJECT
from tests.support.lab import finished
from tests.support.pegs import start
from webapp.solver import Budget, PuzzleError, bulls, cryptarithm, pegs
from webapp.solver.lab import Event, Node
from webapp.solver.pegs.lab import graph
from webapp.solver.pegs.lab.branching import branching_factor

EXAMPLES = runpy.run_path(PROJECT / "examples" / "methods.py")
tips, backtrack, first = EXAMPLES["tips"], EXAMPLES["backtrack"], EXAMPLES["first"]
STAR, LOST = start("star", 2, 2), start("hoppers", 3, 3)
SMALL = bulls.Rules(3, 5)


def declared(function, **claims):
    def search(start):
        return function(start)

    vars(search).update(claims)
    return search


@cache
def distance(problem):
    onward = (problem.cost(e) + distance(problem.after(e)) for e in problem.legal_jumps())
    return 0 if problem.solved else min(onward, default=inf)


def failures(run):
    return [each for each in run.check.findings if each.verdict == "failed"]


@pytest.mark.parametrize("method", ["deepening", "a-star", "beam"])
def test_the_tip_bound_in_two_lines_does_the_same_work_as_ours(method):
    own, ours = pegs.check_bound(tips, STAR, method), finished(pegs.METHODS[method].set(), STAR)
    assert (own.counters, own.is_shortest) == (ours.counters, ours.is_shortest)
    assert own.check.facts["admissible"] is own.check.facts["consistent"] is True


@pytest.mark.parametrize("problem", [STAR, start("hoppers", 6, None)])
def test_the_true_distances_are_those_of_the_obvious_recursion(problem):
    distances = graph.graph_of(problem, Budget()).distances
    assert all(distance(graph.problem_at(problem, e)) == far for e, far in distances.items())
    facts = pegs.check_bound(distance, problem).check.facts
    assert (facts["admissible"], facts["consistent"], facts["tightness"]) == (True, True, 1)


def test_an_overestimate_is_drawn_with_the_fewest_pegs_and_proves_nothing():
    def bound(problem):
        return len(problem.pegs & problem.tips)

    run = pegs.check_bound(bound, STAR)
    assert (run.outcome, run.is_shortest, run.fewest) == ("found", False, None)
    position = failures(run)[0].position
    assert bound(position) > distance(position)
    assert run.check.facts["fails_at"] == {"pegs": ["5", "8"], "moving": "8"}
    assert "[8,2] wins in 0 more moves" in run._repr_html_()


def test_an_inconsistent_bound_still_proves_the_fewest_moves():
    run = pegs.check_bound(lambda e: tips(e) * (len(e.pegs) % 2), STAR, "a-star")
    assert (run.check.facts["consistent"], run.is_shortest) == (False, True)
    assert run.solutions[0].state.moves == 7


@pytest.mark.parametrize(
    ("bound", "is_admissible"),
    [
        (lambda problem: tips(problem) - 1, True),
        (lambda problem: tips(problem) / 3, True),
        (lambda problem: inf, False),
        (lambda problem: 10**400, False),
        (lambda problem: problem.solved, False),
    ],
)
def test_no_bound_loses_a_solution_or_a_proof_of_loss(bound, is_admissible):
    late = STAR.after(pegs.Jump(8, 5, 2)).after(pegs.Jump(12, 9, 5))
    run = pegs.check_bound(bound, late)
    assert (run.outcome, run.is_shortest) == ("found", is_admissible)
    lost = pegs.Problem(late.board, {0, 2, 5, 9, 10}, 6)
    assert distance(lost) == inf
    assert pegs.check_bound(bound, lost).outcome == "impossible"


@pytest.mark.parametrize(
    ("bound", "same_as"),
    [
        (lambda problem: distance(problem) * 0.1 * 10, distance),  # a little over, at 7
        (lambda problem: tips(problem) * 0.9, tips),
        (lambda problem: tips(problem) or -(10**400), tips),
    ],
)
def test_the_search_and_the_check_round_a_bound_alike(bound, same_as):
    run, whole = pegs.check_bound(bound, STAR), pegs.check_bound(same_as, STAR)
    assert (run.counters, run.check) == (whole.counters, whole.check)
    assert (run.is_shortest, run.solutions[0].state.moves) == (True, 7)


def test_the_check_judges_the_values_that_the_search_used():
    calls = count()
    run = pegs.check_bound(lambda problem: next(calls) * 0, STAR, "a-star")
    assert next(calls) == run.check.facts["positions"]


def test_a_bound_on_a_large_board_is_never_said_to_give_the_shortest(monkeypatch):
    monkeypatch.setattr(graph, "MOST_CHECKED", 100)
    run = pegs.check_bound(tips, STAR)
    assert (run.outcome, run.is_shortest, run.check.facts["admissible"]) == ("found", False, None)
    assert pegs.check_bound(lambda e: 2 * tips(e), STAR).check.facts["admissible"] is False


def test_a_search_that_runs_out_keeps_the_check_of_its_bound():
    ticks = count()
    clock = type("Clock", (), {"monotonic": lambda: next(ticks)})
    run = pegs.check_bound(lambda problem: 0, STAR, budget=Budget(500, clock=clock))
    assert (run.outcome, run.check.facts["admissible"]) == ("undecided", True)


def test_the_branching_factor_is_the_textbooks():
    assert branching_factor(52, 5) == pytest.approx(1.92, abs=0.005)
    assert branching_factor(11, 11) == 1


def deepening(start):
    def search(problem, spare):
        if problem.solved:
            return []
        for jump in problem.legal_jumps():
            child, left = copy.deepcopy(problem).after(jump), spare - problem.cost(jump)
            if tips(child) <= left and (rest := search(child, left)) is not None:
                return [jump, *rest]
        return None

    lines = (search(start, limit) for limit in range(tips(start), len(start.pegs)))
    return next((each for each in lines if each is not None), None)


def greedy(start):
    line = []
    while jumps := start.legal_jumps():
        line.append(jumps[0])
        start = start.after(jumps[0])
    return line if start.solved else None


def a_star(start):
    ages, seen = count(), {}
    queue = [(0, 0, next(ages), 0, start, [])]
    while queue:
        *_, moves, problem, line = heappop(queue)
        if problem.solved:
            return line
        for jump in problem.legal_jumps():
            child, made = problem.after(jump), moves + problem.cost(jump)
            if made < seen.get(child, inf):
                seen[child], rank = made, (made + tips(child), -len(line), next(ages))
                heappush(queue, (*rank, made, child, [*line, jump]))
    return None


@pytest.mark.parametrize(
    ("search", "ours", "problem"),
    [(a_star, "a-star", STAR), (a_star, "a-star", LOST), (deepening, "deepening", STAR)],
)
def test_a_plain_search_has_the_counters_of_the_same_method_of_ours(search, ours, problem):
    own, expected = pegs.check_search(search, problem), finished(pegs.METHODS[ours].set(), problem)
    assert own.counters[:3] == expected.counters[:3]


def test_a_search_sees_plain_problems_and_may_keep_them():
    @cache
    def solve(problem):
        lines = ((jump, solve(problem.after(jump))) for jump in problem.legal_jumps())
        won = (np.array([jump, *rest]) for jump, rest in lines if rest is not None)
        return [] if problem.solved else next(won, None)

    def search(start):
        assert repr(start) == repr(plain := pegs.Problem(start.board, start.pegs, start.finish))
        assert start in {plain}
        return solve(start)

    for _ in range(2):
        run = pegs.check_search(declared(search, complete=True), STAR)
        assert (run.outcome, run.check.facts["complete"]) == ("found", True)
    assert "Its work is not counted" in repr(run)


def test_a_claim_that_could_not_be_tested_is_not_ticked(monkeypatch):
    idle = pegs.check_search(declared(lambda _: None, shortest=True), STAR)
    monkeypatch.setattr(graph, "MOST_CHECKED", 3000)
    large = pegs.check_search(declared(a_star, shortest=True), STAR)
    for run in (idle, large):
        assert (run.is_shortest, run.check.facts["shortest"]) == (False, None)
        assert "took the fewest" not in repr(run)


@pytest.mark.parametrize(
    ("search", "problem", "outcome", "is_shortest", "failed"),
    [
        (declared(backtrack), LOST, "undecided", False, ""),
        (backtrack, LOST, "impossible", False, ""),
        (declared(greedy, complete=True), STAR, "undecided", False, "Not complete"),
        (declared(lambda _: None, complete=True), LOST, "undecided", False, "Not complete"),
        (declared(backtrack, shortest=True), STAR, "found", False, "Not shortest"),
        (declared(deepening, shortest=True), STAR, "found", True, ""),
        (pegs.solve, STAR, "found", False, ""),
    ],
)
def test_a_search_proves_only_what_it_declares_and_we_confirm(
    search, problem, outcome, is_shortest, failed
):
    run = pegs.check_search(search, problem)
    assert (run.outcome, run.is_shortest) == (outcome, is_shortest)
    assert "".join(str(each)[:12] for each in failures(run)) == failed
    assert all(distance(each.position) < inf for each in failures(run))


def test_a_search_that_gives_up_only_on_a_large_position_is_caught(monkeypatch):
    monkeypatch.setattr(graph, "MOST_CHECKED", 100)
    lazy = declared(lambda start: backtrack(start) if len(start.pegs) < 12 else None, complete=True)
    assert [each.position for each in failures(pegs.check_search(lazy, STAR))] == [STAR]


def events(kind):
    def search(problem):
        space = pegs.Space(problem)
        yield Event("start", root := Node(space.start))
        child, _ = next(space.children(root))
        yield Event("try", child)
        yield Event(kind, child)

    return search


def test_a_generator_of_events_is_a_search_too():
    assert pegs.check_search(events("take"), STAR).counters.tried == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pegs.check_bound(lambda e: None, STAR), "returned None, but a bound is a number"),
        (lambda: pegs.check_bound(lambda e: float("nan"), STAR), "returned nan"),
        (lambda: pegs.check_bound(backtrack, STAR), "If it is a search"),
        (lambda: pegs.check_search(tips, STAR), "If it is a bound"),
        (lambda: pegs.check_search(pegs.shortest, STAR), "each .from, over, to."),
        (lambda: pegs.check_search(lambda e: [(8, 5, 2)] * 2, STAR), "Jump 2 .* no peg in hole 8"),
        (lambda: pegs.check_search(lambda e: [(8, 9, 2)], STAR), "Jump 1 .* no jump"),
        (lambda: pegs.check_search(lambda e: [(8, 5, 2)], STAR), "does not reach the finish"),
        (lambda: pegs.check_search(events("found"), STAR), "does not reach the finish"),
        (lambda: pegs.check_search(events("guess"), STAR), "must yield events"),
        (lambda: bulls.check_strategy(lambda *_: 123, SMALL), "a guess is a string"),
        (lambda: bulls.check_strategy(lambda *_: "011", SMALL), "guess 1, “011”, breaks the"),
        (lambda: bulls.next_guess(SMALL, [], lambda *_: "019"), "“9” is not a digit"),
        (lambda: cryptarithm.check_order(lambda e: "AZ", cryptarithm.parse("A+B=C")), "'AZ'"),
        (lambda: cryptarithm.check_order(lambda e: "A", cryptarithm.parse("A+B=C")), "B and C"),
        # Nor is an argument of the lab's ignored.
        (lambda: pegs.Space(STAR, bound="corners"), "must be tips or none"),
        (lambda: pegs.Space(STAR, order=len), "“order” must be"),
        (lambda: pegs.Space(STAR, memo="no"), "“memo” must be"),
        (lambda: pegs.METHODS["beam"].set(order="compact"), "makes no sense"),
        (lambda: pegs.METHODS["beam"].set(width=0), "must be from 1"),
        (lambda: pegs.check_bound(tips, STAR, "depth-first"), "“bound” makes no sense"),
        (lambda: pegs.check_bound(tips, STAR, "ida"), "“method” must be"),
        (lambda: pegs.check_bound("none", STAR), "not a function"),
        (lambda: bulls.check_strategy("best", SMALL), "not a function"),
    ],
)
def test_what_breaks_the_rules_is_refused_with_its_cause(call, cause):
    with pytest.raises(PuzzleError, match=cause):
        call()


def test_a_space_uses_the_function_that_it_is_given():
    space = pegs.Space(STAR, bound=lambda problem: len(problem.pegs) - 7)
    assert space.lower_bound(space.start) == 5
    assert {cut for _, cut in space.children(Node(space.start), limit=4)} == {"bound"}


def test_an_order_of_letters_changes_the_work_and_not_the_solutions():
    puzzle = cryptarithm.parse("TWO + TWO = FOUR")
    for ours, order in [
        ("written", lambda puzzle, step=1: puzzle.unknowns[::step]),
        ("fewest", lambda _, candidates: min(candidates, key=lambda e: len(candidates[e]))),
    ]:
        expected = finished(cryptarithm.METHODS["propagation"].set(order=ours), puzzle)
        assert cryptarithm.check_order(order, puzzle).counters == expected.counters
    run = cryptarithm.check_order(EXAMPLES["most_used"], puzzle)
    assert (run.counters.found, run.has_found_all) == (7, True)


def test_the_possible_secrets_are_those_that_score_alike():
    rules, history = bulls.Rules(3, 12, lowest=1), [("1AB", (1, 1))]
    every = bulls.possible_secrets(rules)
    assert len(every) == rules.code_count
    fitting = tuple(each for each in every if bulls.score(each, "1AB") == (1, 1))
    assert bulls.possible_secrets(rules, history) == fitting == tuple(sorted(fitting))
    assert bulls.possible_secrets(rules, [*history, ("1AB", (0, 0))]) == ()


@pytest.mark.parametrize(
    ("strategy", "rules", "words"),
    [
        (first, bulls.Rules(3, 6), "and the optimum is"),
        (bulls.next_guess, SMALL, "It is optimal"),
        (first, bulls.Rules(3, 4, repeats=True), "is not proved optimal here"),
    ],
)
def test_a_strategy_is_shown_beside_the_optimum_only_where_that_is_proved(strategy, rules, words):
    run = bulls.check_strategy(strategy, rules)
    comparison = run.check.findings[-1]
    assert words in str(comparison)
    assert sum(row[1] for row in comparison.table[1:-1]) == rules.code_count
    assert comparison.table[-1][1:] == (run.counters.tried, run.check.facts["best"])


def test_a_strategy_that_never_wins_is_undecided():
    run = bulls.check_strategy(lambda *_: "012", SMALL)
    assert run.outcome == "undecided"
    assert "has not found the secret 013 in 100 guesses" in repr(run)
