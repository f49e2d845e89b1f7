"""The peg solver against its targets, and beside a plain search.

.venv/bin/python -m tests.benchmarks.pegs [tables]

With `tables`, it only times the English tablebases, beside those of an earlier release.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress

from tests.benchmarks.targets import (
    Targets,
    in_a_new_process,
    peak_megabytes,
    percentile_95,
    seconds_for,
)
from tests.support.installation import PARLOUR, PROJECT, serving
from tests.support.pages import STREAM
from tests.support.pegs import ENGLISH_PROBLEMS, LARGE_STARTS, forget, start, wins
from tests.support.player import Player
from webapp.solver import Budget, OutOfBudget, pegs
from webapp.solver.budget import UNLIMITED
from webapp.solver.pegs.search.bitboards import bits_of
from webapp.solver.pegs.search.goals import goal_of
from webapp.solver.pegs.search.layered_search import Counted, layered_search
from webapp.solver.pegs.search.result_cache import covering
from webapp.solver.pegs.search.results import Plan
from webapp.solver.pegs.search.tablebase import fetch_tablebase
from webapp.solver.pegs.starts import vacated
from webapp.solver.steps import answer

CENTRAL = start("english", "d4", "d4")
EARLIER = "093a061"
GAMES_PER_PROBLEM = 5
PLAIN_SECONDS = 12  # the plain search is stopped then, so its total is too low


def from_cold(work, *arguments):
    """Seconds taken with an empty cache folder and nothing remembered."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PARLOUR_CACHE_DIR"] = folder
        forget()
        return seconds_for(work, *arguments)


def compile_the_kernel():
    return from_cold(answer, fetch_tablebase(goal_of(start("star", 2, 2)), UNLIMITED))


def small_boards(targets):
    def all_three(problem):
        return pegs.winnable(problem), pegs.count_solutions(problem), pegs.fewest_moves(problem)

    for name, limit in [("star", 50), ("hoppers", 50), ("triangle15", 50), ("triangle21", 1000)]:
        board = pegs.board(name)
        starts = [vacated(board, hole, finish) for hole in board.holes for finish in (hole, None)]
        worst = max(from_cold(all_three, problem) for problem in starts)
        targets.under(f"{name}: verdict, count and fewest moves, worst start", worst, limit)


def list_the_central_game():
    def listed():
        steps = layered_search(CENTRAL, Plan(10**9, "tablebase"), UNLIMITED)
        positions = 1
        while not isinstance(step := next(steps), Counted):
            positions += getattr(step, "kept", 0)
        assert positions == 1_679_072

    compiling = compile_the_kernel()
    return compiling, from_cold(listed), peak_megabytes()


def count_the_central_game():
    return from_cold(pegs.count_solutions, CENTRAL)


def shorten_the_central_game():
    return from_cold(pegs.shortest, CENTRAL)


TABLE = """
import sys, time
from webapp.solver.budget import UNLIMITED
from webapp.solver.steps import answer
from webapp.solver.pegs import Problem, board
from webapp.solver.pegs.search.goals import goal_of
from webapp.solver.pegs.search.tablebase import fetch_tablebase
english = board("english")
for on, hole in [(board("star"), 2), (english, english.hole_named(sys.argv[1]))]:
    began = time.perf_counter(), time.process_time()  # the star's table compiles the kernel
    answer(fetch_tablebase(goal_of(Problem(on, frozenset({hole}), hole)), UNLIMITED))
print(time.perf_counter() - began[0], time.process_time() - began[1])
"""


def english_tables(targets):
    """Built and saved, here and in the earlier release by turns. That one needs Numba."""

    def seconds(tree, finish):
        with tempfile.TemporaryDirectory() as cache:
            settings = {"cwd": tree, "env": {**os.environ, "PARLOUR_CACHE_DIR": cache}}
            output = subprocess.check_output([sys.executable, "-c", TABLE, finish], **settings)
            return [*map(float, output.split())]

    with tempfile.TemporaryDirectory() as earlier:
        source = subprocess.check_output(["git", "archive", EARLIER, "webapp"], cwd=PROJECT)
        subprocess.run(["tar", "x"], input=source, cwd=earlier, check=True)
        for finish, rounds, least in [("d4", 7, 2), ("c1", 3, 1), ("d2", 3, 1)]:
            runs = [seconds(PROJECT, finish) + seconds(earlier, finish) for _ in range(rounds)]
            now, used, before, used_before = map(statistics.median, zip(*runs, strict=True))
            targets.under(f"The table for {finish}, median of {rounds}", now, None)
            targets.under(f"The same at {EARLIER}", before, None)
            targets.faster(f"The table for {finish}: times faster", before / now, least)
            targets.faster("The same in processor time", used_before / used, least)


def central_game(targets):
    compiling, listing, megabytes = in_a_new_process(list_the_central_game)
    targets.under("Loading LLVM and compiling", compiling, None)
    targets.under("Central game: every winnable position", listing, 5000)
    targets.add("Central game: peak memory, MB", megabytes, megabytes < 500, "< 500")
    for name, work in [("count", count_the_central_game), ("shortest", shorten_the_central_game)]:
        targets.under(f"Central game: {name}, compiling included", in_a_new_process(work), 20_000)


def random_game(problem, dice):
    while jumps := problem.legal_jumps():
        problem = problem.after(dice.choice(jumps))
        yield problem


def plain_search(problem, budget):
    """Depth-first on bitboards, remembering lost positions."""
    jumps = [(bits_of(jump), bits_of(jump[:2])) for jump in problem.board.jumps]
    finish, lost = 1 << problem.finish, set()

    def can_win(position):
        if position == finish:
            return True
        if position not in lost:
            for touched, needed in jumps:
                if position & touched == needed and can_win(position ^ touched):
                    return True
            lost.add(position)
            if not len(lost) % 4096:
                budget.check()
        return False

    return can_win(bits_of(problem.pegs))


def english_verdicts(targets):
    dice = random.Random(1)
    pegs.count_solutions(CENTRAL)
    assert covering(CENTRAL)
    played = [position for _ in range(100) for position in random_game(CENTRAL, dice)]
    waits = [seconds_for(pegs.winnable, position) for position in played]
    targets.under(f"Central game: a verdict, median of {len(waits)}", statistics.median(waits), 2)

    sample = [
        next(each for each in random_game(problem, dice) if not pegs.winnable(each))
        for problem in (start("english", *names) for names in ENGLISH_PROBLEMS[1:])
        for _ in range(GAMES_PER_PROBLEM)
    ]
    forget()
    stored = [seconds_for(pegs.winnable, position) for position in sample]
    cold = [from_cold(pegs.winnable, position) for position in sample]
    growing = from_cold(lambda: [pegs.winnable(position) for position in sample])
    plain = 0.0
    for position in sample:
        began = time.perf_counter()
        with suppress(OutOfBudget):
            assert not plain_search(position, Budget(PLAIN_SECONDS))
        plain += time.perf_counter() - began
    name = f"{len(sample)} first losing jumps"
    targets.under(f"{name}: 95%, tables on disk", percentile_95(stored), 1000)
    targets.under(f"{name}: 95%, each from an empty cache", percentile_95(cold), 1000)
    targets.under(f"{name}: plain search, at least", plain, None)
    targets.faster(f"{name}: times faster, tables on disk", plain / sum(stored), 100)
    targets.faster(f"{name}: times faster, building the tables", plain / growing, 100)


def solutions(targets):
    def solved(problem):
        assert wins(problem, pegs.solve(problem))

    for name, problems in [
        ("21 English problems", [start("english", *names) for names in ENGLISH_PROBLEMS]),
        ("five large starts", [start(*names) for names in LARGE_STARTS]),
    ]:
        worst = max(from_cold(solved, problem) for problem in problems)
        targets.under(f"A solution: worst of the {name}", worst, 2000)


def other_pages(targets):
    def think(site, query):
        with Player(site).request("GET", f"/pegs/thinking?{query}", None, STREAM) as response:
            response.read()

    def jump(site):
        Player(site, "/pegs?board=star&empty=2").act(jump="8-2")

    with (
        tempfile.TemporaryDirectory() as folder,
        serving(PARLOUR, folder) as site,
    ):
        idle = [seconds_for(jump, site) for _ in range(100)]
        targets.under("A star jump: 95%, server idle", percentile_95(idle), None)
        for name, query in [
            ("first English count", "board=english&coach=1"),
            ("a longer Wiegleb search", "board=wiegleb&empty=e1&show=solve&longer=1"),
        ]:
            search, waits = threading.Thread(target=think, args=[site, query]), []
            search.start()
            while search.is_alive():
                waits.append(seconds_for(jump, site))
                time.sleep(0.02)
            targets.under(f"A star jump: 95%, during {name}", percentile_95(waits), 150)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache, Targets() as table:
        english_tables(table)
        if sys.argv[1:] != ["tables"]:
            compile_the_kernel()
            small_boards(table)
            central_game(table)
            solutions(table)
            other_pages(table)
            os.environ["PARLOUR_CACHE_DIR"] = cache
            english_verdicts(table)
