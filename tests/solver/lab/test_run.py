"""What the lab's methods share: switches, a run with its counters, and the drawn tree."""

from collections import Counter
from dataclasses import replace
from math import inf

import pytest

from tests.support.lab import finished
from tests.support.pegs import start
from webapp import limits
from webapp.solver import Budget, PuzzleError, bulls, cryptarithm, pegs
from webapp.solver.lab import CUTS, Event, Method, Node, Run, Tree
from webapp.solver.lab import run as running

STAR, ENGLISH = start("star", 2, 2), start("english", "d4", "d4")
SMALL = (pegs.METHODS["deepening"].set(), STAR)
RUNS = [
    SMALL,
    (pegs.METHODS["deepening"].set(bound="none"), STAR),
    (pegs.METHODS["breadth-first"].set(), STAR),
    (pegs.METHODS["beam"].set(width=20), STAR),
    (cryptarithm.METHODS["columns"].set(), cryptarithm.parse("SEND+MORE=MONEY")),
    (cryptarithm.METHODS["permutations"].set(), cryptarithm.parse("AB+BA=CDC")),
    (bulls.METHODS["simple"].set(), bulls.Trial(bulls.Rules(3))),
    (bulls.METHODS["best"].set(), bulls.Trial(bulls.CLASSIC, "3219")),
]


@pytest.mark.parametrize(("way", "problem"), RUNS)
def test_the_counters_are_those_of_the_events(way, problem):
    events = [*way.events(problem)]
    kinds = Counter(event.kind for event in events)
    assert finished(way, problem).counters == (
        kinds["try"] + kinds["wrong"],
        sum(map(kinds.get, kinds.keys() & CUTS)),
        max(event.node.depth for event in events),
        max(event.stored for event in events),
        kinds["found"],
    )


@pytest.mark.parametrize(("way", "problem"), RUNS)
def test_each_drawn_node_has_an_exact_count_of_those_folded_under_it(way, problem):
    nodes = {}  # a dict, for its order

    def search(_):
        for event in way.events(problem):
            nodes[event.node] = None
            yield event

    run = finished(Method("noted", search).set(), problem, tree := Tree())
    nearest = Counter(tree.nearest(node).node for node in nodes if node not in tree.drawn)
    assert {node: node.folded for node in tree.drawn} == {e: nearest[e] for e in tree.drawn}
    assert all(node.parent in tree.drawn for node in tree.drawn if node.parent)
    assert tree.drawn[run.solutions[0]].kind == "found"


@pytest.mark.parametrize(
    ("is_declared", "kinds", "outcome", "proves"),
    [
        (False, [], "undecided", False),
        (False, ["found"], "found", False),
        (True, [], "impossible", True),
        (True, ["seen", "found"], "found", True),
        (True, ["beam"], "undecided", False),
        (True, ["beam", "found"], "found", False),
    ],
)
def test_only_a_complete_search_proves_anything(is_declared, kinds, outcome, proves):
    def search(_):
        yield Event("start", root := Node(None), bound=3)
        yield from (Event(kind, root.child(None)) for kind in kinds)

    method = Method("mine", search, shortest=True, finds_all=True)
    run = finished((replace(method, complete=True) if is_declared else method).set(), None)
    assert (run.outcome, run.has_found_all, run.fewest) == (outcome, proves, 3 if proves else None)
    assert run.is_shortest == (proves and outcome == "found")


def test_a_search_that_stops_at_a_solution_has_not_counted_them():
    assert not finished(*SMALL).has_found_all


def test_a_small_tree_is_drawn_whole():
    finished(*SMALL, tree := Tree())
    assert not any(node.folded for node in tree.drawn)
    assert sum(1 for node in tree.drawn if node.parent) == 130 + 464


def test_a_run_in_pieces_is_the_same_run():
    run = Run(*SMALL)
    for step in (1, 2, 50):
        run.advance(step, Budget(60))
        assert (run.steps, run.outcome) == (step, "undecided")
    run.advance(inf, Budget(60))
    assert run.work_by("bound") == finished(*SMALL).work_by("bound")


def test_running_out_of_time_is_undecided_and_keeps_the_counters():
    run = Run(pegs.METHODS["breadth-first"].set(), ENGLISH)
    run.advance(100, Budget(60))
    run.advance(inf, Budget(0.01))
    assert (run.outcome, run.ran_out, run.has_ended) == ("undecided", "time", True)
    assert run.counters.tried > 10


def test_and_so_is_running_out_of_room(monkeypatch):
    monkeypatch.setattr(running, "MOST_STORED", 500)
    run = finished(pegs.METHODS["breadth-first"].set(), ENGLISH)
    assert (run.outcome, run.ran_out) == ("undecided", "memory")
    assert 500 < run.counters.stored < 600


@pytest.mark.parametrize(
    ("method", "given", "cause"),
    [
        ("breadth-first", {"bound": "tips"}, "“bound” makes no sense for the method “breadth-"),
        ("deepening", {"bound": "corners"}, "tips"),
        ("beam", {"width": "0"}, "width"),
        ("beam", {"width": str(limits.WIDEST_BEAM + 1)}, "width"),
    ],
)
def test_a_senseless_switch_is_refused(method, given, cause):
    with pytest.raises(PuzzleError, match=cause):
        pegs.METHODS[method].set(**given)
