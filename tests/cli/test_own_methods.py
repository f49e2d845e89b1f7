"""A student's file on the command line. Its code runs in another process, which can fail freely."""

import json
import re
import shutil

import psutil
import pytest

from tests.support.installation import PROJECT
from webapp.methods import process

STAR = ("pegs", "--board", "star", "--empty", "2", "--json")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(PROJECT / "examples" / "methods.py", "mine.py")
    yield tmp_path
    children = psutil.Process().children()
    assert [each for each in children if "methods.program" in "".join(each.cmdline())] == []


@pytest.mark.parametrize(
    ("line", "facts", "check"),
    [
        (
            "pegs star 2 --method deepening --bound mine.py:tips",
            {"tried": 130, "cut": 464, "shortest": True},
            {"admissible": True, "consistent": True, "positions": 3318},
        ),
        ("pegs star 2 --method mine.py:backtrack", {"shortest": False}, {"complete": True}),
        ("cryptarithm TWO+TWO=FOUR --method mine.py:most_used", {"count": 7}, {}),
        (
            "bulls --places 3 --secret all --method mine.py:first",
            {"total": 3792},
            {"optimum": 3575},
        ),
    ],
)
def test_each_example_runs(solve, line, facts, check):
    status, printed, _ = solve(*line.split(), "--seconds", "60", "--json")
    report = json.loads(printed)
    assert status == 0
    assert report.items() >= facts.items()
    assert report["check"].items() >= check.items()


def test_a_file_saved_on_windows_may_print_and_import_its_neighbour(solve, folder):
    (folder / "json.py").write_text("raise ImportError")  # which must not hide the library's
    (folder / "counting.py").write_text("def tips(p): return len(p.pegs & p.tips)")
    source = "from counting import *\r\nprint('é')\r\nif __name__ == '__main__': input()\r\n"
    (folder / "my bound.py").write_text(source, "utf-8-sig", newline="")
    status, printed, _ = solve(*STAR[:-1], "--bound", "my bound.py:tips", "--seconds", "60")
    assert status == 0
    assert "There may be a shorter solution" in printed
    assert "FAIL  Not admissible" in printed
    assert "x . . .       8   9  10  11" in printed


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            "return 1 // (len(problem.pegs) - 1)",
            "ZeroDivisionError.*mine.py, line 2, in f\n    return 1 //.*\nproblem = Problem",
        ),
        ("return (", "SyntaxError.*mine.py, line 2\n    return \\("),
        ("raise SystemExit(0)", "SystemExit.*line 2"),
        ("import os; os._exit(0)", "ended its own process"),
    ],
)
def test_a_fault_shows_the_students_own_line(solve, folder, body, words):
    (folder / "mine.py").write_text(f"def f(problem):\n    {body}\n")
    status, printed, _ = solve(*STAR, "--bound", "mine.py:f", "--seconds", "60")
    assert status == 2
    assert re.search(words, json.loads(printed)["error"], re.S)
    assert "webapp" not in printed


@pytest.mark.parametrize(
    "body", ["while True:\n        try: f(0)\n        except: pass", "sum(iter(int, 1))"]
)
def test_an_endless_loop_is_undecided(solve, folder, body):
    (folder / "mine.py").write_text(f"def f(start):\n    {body}\n")
    status, printed, _ = solve(*STAR, "--method", "mine.py:f", "--seconds", "1")
    assert (status, json.loads(printed)["ran_out"]) == (3, "time")


def test_a_search_that_keeps_something_between_calls_is_told_so(solve, folder):
    source = (folder / "mine.py").read_text().replace("    seen = set()\n", "")
    (folder / "mine.py").write_text(source + "seen = set()\n")
    _, printed, _ = solve(*STAR, "--method", "mine.py:backtrack", "--seconds", "60")
    assert "keeps something between calls" in printed


def test_too_much_memory_is_undecided(solve, monkeypatch):
    monkeypatch.setattr(process, "MOST_WORKER_BYTES", 1000)
    status, printed, _ = solve(*STAR, "--method", "mine.py:backtrack")
    assert (status, json.loads(printed)["ran_out"]) == (3, "memory")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bound theirs.py:tips", "theirs.py cannot be read"),
        ("--bound mine.py", "Write it as mine.py:name"),
        ("--bound mine.py:tip", "no function “tip”. It has tips, backtrack"),
        ("--bound mine.py:tips --method depth-first", "“bound” makes no sense"),
        ("--method mine.py:backtrack --memo", "has no switches"),
        ("--order mine.py:tips", "“order” must be"),
        ("--method tips", "or FILE:FUNCTION"),
    ],
)
def test_a_function_that_cannot_be_used_is_refused(solve, flags, cause):
    status, _, complaint = solve(*STAR, *flags.split(), "--seconds", "60")
    assert (status, cause in complaint) == (2, True)
